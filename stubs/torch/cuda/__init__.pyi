"""The older tensor types, which differ from those on the CPU only in their device."""

from torch._structure_dtypes import BFloat16Tensor as BFloat16Tensor
from torch._structure_dtypes import BoolTensor as BoolTensor
from torch._structure_dtypes import ByteTensor as ByteTensor
from torch._structure_dtypes import CharTensor as CharTensor
from torch._structure_dtypes import DoubleTensor as DoubleTensor
from torch._structure_dtypes import FloatTensor as FloatTensor
from torch._structure_dtypes import HalfTensor as HalfTensor
from torch._structure_dtypes import IntTensor as IntTensor
from torch._structure_dtypes import LongTensor as LongTensor
from torch._structure_dtypes import ShortTensor as ShortTensor
