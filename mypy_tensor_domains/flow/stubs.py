from mypy_tensor_domains.flow.sources import BUNDLED as BUNDLED
