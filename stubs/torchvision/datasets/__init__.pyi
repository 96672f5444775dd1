from torchvision.datasets._catalog import *
from torchvision.datasets.cifar import *
from torchvision.datasets.folder import *
from torchvision.datasets.mnist import *
from torchvision.datasets.vision import *
