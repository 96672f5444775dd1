from mypy_tensor_domains import *


def squashed(x: Real) -> Unit:
    return x.sigmoid()


def signed(x: Real) -> Unit:
    return x.tanh()  # expect: tensor-domain
