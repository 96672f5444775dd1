- id: mypy-tensor-domains
  name: mypy-tensor-domains
  description: Find PyTorch bugs in which the shape is right but the numbers mean something else
  entry: mypy-tensor-domains check
  language: python
  # A change to a model can break a loss in a file that did not change, so check the whole project.
  pass_filenames: false
  files: (\.(pyi?|ipynb)|(^|/)(pyproject\.toml|\.?mypy\.ini|setup\.cfg))$
  require_serial: true
