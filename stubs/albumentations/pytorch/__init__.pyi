"""From arrays to tensors."""

from albumentations.pytorch.transforms import ToTensorV2 as ToTensorV2
