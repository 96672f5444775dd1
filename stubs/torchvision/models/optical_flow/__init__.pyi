"""Written by scripts/generate_weights.py. Do not edit."""

from torchvision.models.optical_flow.raft import *
