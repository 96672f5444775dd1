"""Where a stub differs from the installed library on purpose: patterns, by reason."""

_WITHOUT_OUT = """aminmax diff histc inverse isin log_softmax matrix_power nanquantile nansum prod
quantile softmax std sum svd var"""


def _lacking(function, names):
    return [f"{function}: lacks {name}" for name in names.split()]


EXCEPTIONS = {
    "A rare option. A call that passes it does not bind, so its result is unknown": [
        *_lacking("numpy.*", "axes casting order signature subok where initial"),
        *_lacking("numpy.matmul", "axis keepdims"),
        *_lacking("numpy.array", "ndmax"),
        *_lacking("numpy.linspace", "axis device"),
        *_lacking("numpy.[sv][ta][dr]", "correction mean"),
        *_lacking("numpy.take", "mode out"),
        *_lacking("numpy.unique", "equal_nan sorted"),
        *_lacking("numpy.random.Generator.*", "axis endpoint out"),
        *_lacking("numpy.concatenate", "out"),
        *_lacking("numpy.stack", "out"),
        *_lacking("torch.*mm", "out_dtype"),
        *_lacking("torch.full", "names"),
        *_lacking("torch.Tensor.expand", "implicit"),
        *_lacking("torch.stft", "align_to_window"),
        *_lacking("torch.distributions.*sample", "generator"),
        *_lacking("torch.nn.functional.rrelu_", "generator"),
        *_lacking("torch.nn.functional.hardshrink", "out"),
        *_lacking("cv2.imread", "dst"),
        *(f"torch.{name}: lacks out" for name in _WITHOUT_OUT.split()),
    ],
    "NumPy's functions of elements are not followed when they are given a dtype": [
        "numpy.*: lacks dtype",
    ],
    "Another overload's name for a parameter that the stub has in the same place": [
        "torch.*: lacks self",
        *_lacking("torch.isin", "element test_element"),
        *_lacking("torch.*split", "indices tensor_indices_or_sections"),
        *_lacking("cv2.split", "axis dst sizes src"),
    ],
    "The library declares less than it accepts": [
        "torch.*: extra axis",
        "torch.*: extra keepdims",
        "torch.Tensor.requires_grad_: extra requires_grad",
        "torch.autograd.Variable: has no signature to compare with",
        "torch.numel: * input",
        "numpy.arange: misplaced dtype",
        "torch.*Tensor: has no signature to compare with",
    ],
    "The default means the same as the library's": [
        "torch.nan_to_num: default of nan",
        "torch.nn.functional.avg_pool1d: default of stride",
    ],
    "A class that the stubs need, which a star import brings along": [
        "torch.nn.modules.Buffer: does not exist",
        "torch.nn.modules.DataParallel: does not exist",
        "torch.nn.modules.Parameter: does not exist",
        "torch.TensorMath: does not exist",
        "torch.ValuesAndIndices: does not exist",
        "torchvision.transforms.transforms.*Aug*: does not exist",
        "torchvision.datasets.*_loader: does not exist",
    ],
    "The stub is a class where the library has a function that returns a context manager": [
        "torch.*.__enter__: does not exist",
        "torch.*.__exit__: does not exist",
    ],
    "One class stands for the axes that `subplots` returns and for an array of them": [
        "matplotlib.axes.Axes.*: does not exist",
    ],
    "Older versions have it, and much code still uses it": [
        "PIL.Image.ANTIALIAS: does not exist",
    ],
}
