from typing import Any

from _rules import rule

@rule("vision_models.build_by_name")
def get_model(name: str, **config: Any) -> Any: ...
@rule("vision_models.builder_by_name")
def get_model_builder(name: str) -> Any: ...
@rule("vision_models.weights_by_name")
def get_weight(name: str) -> Any: ...
