"""What happens to values that are handed to code out of sight."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Final

from mypy_tensor_domains.flow import classes, stub_calls
from mypy_tensor_domains.rules import model_inputs, modules
from mypy_tensor_domains.values import mappings, sequences
from mypy_tensor_domains.values.model import (
    Array,
    Dict,
    Entries,
    External,
    Instance,
    Item,
    OneOf,
    Partial,
    Seq,
    Unknown,
    Value,
)
from mypy_tensor_domains.values.views import leaves

if TYPE_CHECKING:
    from mypy_tensor_domains.flow.evaluator import Evaluator
_MAX_DEPTH: Final = 3
_CHANGING_MODULES: Final = frozenset({"random", "heapq", "bisect", "threading", "concurrent"})
"""The parts of the standard library that may change what they are given."""


def call_unseen(
    ev: Evaluator, callee: Value, args: tuple[Item, ...], keywords: Entries | None
) -> Value:
    """A call whose result is used is taken not to change arrays and containers in place."""
    given = tuple(leaves(args))
    if keywords:
        given += tuple(keywords.known.values())
    if isinstance(callee, External):
        package = callee.name.partition(".")[0]
        if package in sys.stdlib_module_names and package not in _CHANGING_MODULES:
            return Unknown(given)
    is_for_effect = ev.is_for_effect
    if is_for_effect:
        ev.heap.write(ev.world, "effects", Unknown())
    owners = callee.basis[:1] if isinstance(callee, Unknown) else ()
    result = Unknown(owners + given)
    if isinstance(callee, Unknown) and stub_calls.carry_samples(given):
        call = stub_calls.bare_call(ev, "__call__", given[0])
        call.args, call.result = {"model": callee, "inputs": Seq(args)}, result
        model_inputs.observe(call)
    for value in given:
        hand_over(ev, value, is_for_effect)
    for owner in owners:
        if isinstance(owner, Instance | Seq | Dict):
            hand_over(ev, owner, is_for_effect and not isinstance(owner, Instance))
    return result


def hand_over(ev: Evaluator, value: Value, is_for_effect: bool, depth: int = 0) -> None:
    if isinstance(value, Unknown) or depth > _MAX_DEPTH:
        return
    inner: list[Value] = []
    match value:
        case Array() if is_for_effect:
            ev.heap.mutate(value, value.facts.blurred())
        case Seq():
            inner += leaves(value.items[:16])
            if is_for_effect and value.kind is not tuple:
                ev.heap.write(value, "items", sequences.unknown_items())
        case Dict():
            inner += mappings.values_of(value.entries)[:16]
            if is_for_effect:
                ev.heap.write(value, "entries", mappings.unknown_entries())
        case OneOf():
            inner += value.options
        case Partial():
            inner += leaves(value.args[:1])
            is_for_effect = False
        case Instance():
            forget_changing_attributes(ev, value)
            modules.lose_track(ev, value)
    for each in inner:
        hand_over(ev, each, is_for_effect, depth + 1)


def forget_changing_attributes(ev: Evaluator, instance: Instance) -> None:
    """Forget what methods other than those that constructed the instance may write."""
    for name in classes.changing_attributes(instance):
        if not isinstance(instance.slots.get(name), Unknown):
            ev.heap.write(instance, name, Unknown())
