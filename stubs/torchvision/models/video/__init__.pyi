"""Written by scripts/generate_weights.py. Do not edit."""

from torchvision.models.video.mvit import *
from torchvision.models.video.resnet import *
from torchvision.models.video.s3d import *
from torchvision.models.video.swin_transformer import *
