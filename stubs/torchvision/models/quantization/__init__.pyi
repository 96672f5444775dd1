"""Written by scripts/generate_weights.py. Do not edit."""

from torchvision.models.quantization.googlenet import *
from torchvision.models.quantization.inception import *
from torchvision.models.quantization.mobilenetv2 import *
from torchvision.models.quantization.mobilenetv3 import *
from torchvision.models.quantization.resnet import *
from torchvision.models.quantization.shufflenetv2 import *
