"""Each stubbed torch function, method and layer gives what the evaluator infers for it."""

import ast
import inspect
import itertools
import math
import os
import random
import re
from functools import partial
from operator import attrgetter
from typing import NamedTuple

import pytest
import stub_catalog
import torch
from hypothesis import given
from hypothesis import strategies as st
from lockstep import Input, Lockstep, run_in_torch, seeded
from sample_arguments import CALLS, NOT_EXERCISED, OPTIONAL, REQUIRED, VARIADIC

pytestmark = pytest.mark.xdist_group("soundness")

EXAMPLES = int(os.environ.get("SOUNDNESS_EXAMPLES", "8"))
"""Calls of each signature. Raise it after a change to the rules."""
RECIPES = 6
STUB_ONLY = ("torch.TensorMath", "torch.ValuesAndIndices")
MODULES = ("torch", "torch.special", "torch.linalg", "torch.fft", "torch.nn.functional", "torch.nn")
PLACEHOLDER = re.compile(r"(?<![\w.])([TUPIMS])([\d_]?)\b")
RANGES = [(-math.inf, math.inf), (-1, 1), (0, 1), (0, 255), (0.5, 2), (-8, -0.25), (-2, 5), (1, 3)]
FIXED = {"U": (0, 1), "P": (0.5, 2), "I": (0, 3), "M": (0, 1), "S": (-1, 1)}
UNSIGNED = {"bool": (0, 1), "uint8": (0, 254)}  # at 255, softsign divides by a wrapped 0
DTYPES = ["float32"] * 4 + ["float64", "float16", "bfloat16", "int64", "int32", "uint8", "bool"]
BY_ANNOTATION = {"Prob": "U", "Unit": "U", "NonNeg": "P", "Index": "I", "BoolMask": "M"}
LISTED = {f"torch.{name}" for names in NOT_EXERCISED.values() for name in names.split()}


class Recipe(NamedTuple):
    """A call that torch accepts. `{}` marks where optional arguments go."""

    text: str
    rank: int
    optional: tuple[str, ...] = ()


def signatures():
    """The definitions of each callable, by its public name."""
    found = {}
    for module in MODULES:
        found |= {f"{module}.{name}": nodes for name, nodes in stub_catalog.exports(module).items()}
    for cls in (*stub_catalog.exports("torch._math")["TensorMath"], *found.pop("torch.Tensor")):
        members = stub_catalog.definitions(cls.body)
        found |= {f"torch.Tensor.{name}": nodes for name, nodes in members.items()}
    callables = ast.FunctionDef | ast.ClassDef
    return {
        name: nodes
        for name, nodes in found.items()
        if isinstance(nodes[0], callables) and name not in STUB_ONLY
    }


def stub_parameters(function):
    """The choices for each required parameter, and the names of the optional ones."""
    args = function.args
    listed = [*args.posonlyargs, *args.args]
    cut = len(listed) - len(args.defaults)
    required = [_choices(arg) for arg in listed[:cut]]
    if args.vararg:
        required.append(VARIADIC.get(args.vararg.arg, []))
    optional = [arg.arg for arg in listed[cut:]]
    for arg, default in zip(args.kwonlyargs, args.kw_defaults, strict=True):
        if default is None:
            required.append([f"{arg.arg}={choice}" for choice in _choices(arg)])
        else:
            optional.append(arg.arg)
    return required, optional


def _choices(arg):
    declared = re.findall(r"\w+", ast.unparse(arg.annotation)) if arg.annotation else []
    return [BY_ANNOTATION[name] for name in declared if name in BY_ANNOTATION] + REQUIRED.get(
        arg.arg, []
    )


def real_parameters(function):
    parameters = list(inspect.signature(function).parameters.values())[1:]
    named = [each for each in parameters if each.kind is each.POSITIONAL_OR_KEYWORD]
    required = [REQUIRED.get(each.name, []) for each in named if each.default is each.empty]
    return required, [each.name for each in named if each.default is not each.empty]


def candidates(name, nodes):
    """Pairs of a call's text and the optional parameters that it may get."""
    if name.removeprefix("torch.") in CALLS:
        yield from ((f"torch.{text}", ("mode",)) for text in CALLS[name.removeprefix("torch.")])
    elif isinstance(nodes[0], ast.ClassDef):
        cls = attrgetter(name.removeprefix("torch."))(torch)
        if isinstance(cls, type) and issubclass(cls, torch.nn.Module):
            settings, optional = real_parameters(cls.__init__)
            for built, called in itertools.product(
                _joined(settings), _joined(real_parameters(cls.forward)[0])
            ):
                yield f"{name}({built}{{}})({called})", optional
                yield f"{name}({built}{{}}).eval()({called})", optional
    else:
        for node in nodes:
            yield from _function_calls(name, node)


def _joined(choices):
    combinations = itertools.islice(itertools.product(*choices), 24)
    return ["".join(f"{part}, " for part in parts) for parts in combinations]


def _function_calls(name, node):
    required, optional = stub_parameters(node)
    owner, _, short = name.rpartition(".")
    if any(ast.unparse(each) == "property" for each in node.decorator_list):
        yield f"T.{short}", ()
        return
    forms = [] if owner == "torch.Tensor" else [name]
    for arguments in _joined(required):
        yield from ((f"{form}({arguments}{{}})", optional) for form in forms)
        first, _, rest = arguments.partition(", ")
        for method in (short, f"{short}_") if owner in ("torch", "torch.Tensor") else ():
            if hasattr(torch.Tensor, method) and PLACEHOLDER.fullmatch(first):
                yield f"{first}.{method}({rest}{{}})", optional


def program(text, rank, make_input):
    """The lines that make the call and return its result and its arguments, and their inputs."""
    inputs = []
    conversion = ".numpy()" if text.startswith("numpy.") else ""

    def replace(match):
        letter, suffix = match.groups()
        inputs.append(make_input(letter, rank - 1 if suffix == "_" else int(suffix or rank)))
        return f"a{len(inputs) - 1}" + (".sign()" if letter == "S" else "") + conversion

    call = PLACEHOLDER.sub(replace, text)
    arguments = "".join(f"a{index}, " for index in range(len(inputs)))
    return [f"return {call}, {arguments}"], inputs


def plain_input(letter, rank):
    dtype = {"I": "int64", "M": "bool"}.get(letter, "float32")
    return Input(dtype, *FIXED.get(letter, (-2, 5)), rank)


def drawn_input(rng, usual_dtype, may_hide_shape, letter, rank):
    is_hidden = may_hide_shape and rng.random() < 0.4
    plain = plain_input(letter, rank)._replace(has_known_shape=not is_hidden)
    if letter != "T":
        is_float = letter in "UP" and "float" in usual_dtype
        return plain._replace(dtype=usual_dtype) if is_float else plain
    dtype = usual_dtype if rng.random() < 0.8 else rng.choice(DTYPES)
    low, high = rng.choice(RANGES)
    if "float" not in dtype and math.isfinite(low):
        low, high = low // 1, high // 1
    low, high = UNSIGNED.get(dtype, (low, high))
    return plain._replace(dtype=dtype, low=low, high=high)


def drawn_program(rng, recipe):
    text, rank, optional = recipe
    keywords = [f"{name}={rng.choice(OPTIONAL[name])}" for name in optional if rng.random() < 0.3]
    may_hide_shape = "conv" not in text.lower()  # an input of unknown rank is taken for a batch
    make_input = partial(drawn_input, rng, rng.choice(DTYPES), may_hide_shape)
    return program(text.format(", ".join(keywords)), rank, make_input)


def recipes(name, nodes):
    """Some ways of calling it that torch accepts."""
    found, texts = [], list(candidates(name, nodes))
    random.Random(name).shuffle(texts)
    for text, optional in texts:
        if len(found) >= RECIPES:
            break
        ranks = (
            r for r in (2, 3, 4, 1, 5) if run_in_torch(*program(text.format(""), r, plain_input))
        )
        known = tuple(each for each in optional if each in OPTIONAL)
        found += [
            Recipe(text, rank, known)
            for rank in itertools.islice(ranks, 1 + (len(texts) < RECIPES))
        ]
    return found


def exercise(lockstep, named_signatures):
    """The names of which no call could be compared, and the first lie of each of the others."""
    found = {name: recipes(name, nodes) for name, nodes in named_signatures.items()}
    outcomes = {name: [] for name in found}

    @seeded(EXAMPLES)
    @given(st.randoms(use_true_random=True))
    def call_each(rng):
        for name in filter(found.get, found):
            drawn = drawn_program(rng, rng.choice(found[name]))
            outcomes[name].append(lockstep.lies(*drawn, seed=rng.randrange(100)))

    call_each()
    idle, lies = [], []
    for name, drawn in outcomes.items():
        plain = (program(text.format(""), rank, plain_input) for text, rank, _ in found[name])
        compared = [each for each in drawn if each is not None] or [
            each for each in itertools.starmap(lockstep.lies, plain) if each is not None
        ]
        idle += [] if compared else [name]
        lies += next(filter(None, compared), [])
    return idle, lies


@pytest.mark.parametrize("owner", [*MODULES, "torch.Tensor"])
def test_results_stay_within_what_is_inferred(owner, tmp_path):
    own = {name: nodes for name, nodes in signatures().items() if name.rpartition(".")[0] == owner}
    idle, lies = exercise(Lockstep(tmp_path), {n: own[n] for n in own if n not in LISTED})
    assert not lies, "\n".join(lies)
    assert not idle, "give these arguments in sample_arguments.py, or a reason to leave them out"


def test_numpy_arithmetic_stays_within_what_is_inferred(tmp_path):
    own = {f"numpy.{name}": nodes for name, nodes in stub_catalog.exports("numpy._math").items()}
    idle, lies = exercise(Lockstep(tmp_path), own)
    assert not lies, "\n".join(lies)
    assert not idle


def test_every_listed_signature_exists():
    assert (LISTED | {f"torch.{name}" for name in CALLS}) - signatures().keys() == set()


@pytest.mark.parametrize(
    ("result", "lie"),
    [
        ("Signed", None),
        ("Unit", "[0, 1] inferred"),
        ("Annotated[Tensor, torch.int64]", "int64 inferred"),
    ],
)
def test_a_signature_that_is_broken_on_purpose_is_caught(result, lie, tmp_path):
    stub = f"""\
from typing import Annotated
import torch
from torch import Tensor
from mypy_tensor_domains import Signed, Unit
def erf(input: Tensor) -> {result}: ...
"""
    (tmp_path / "stubs" / "torch").mkdir(parents=True)
    (tmp_path / "stubs" / "torch" / "special.pyi").write_text(stub)
    lockstep = Lockstep(tmp_path, [str(tmp_path / "stubs")])
    idle, lies = exercise(lockstep, {"torch.special.erf": ast.parse(stub).body[-1:]})
    assert not idle
    assert lies[0].startswith(lie) if lie else not lies
