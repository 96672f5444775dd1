"""Reading and writing files."""

from torchvision.io.image import *
