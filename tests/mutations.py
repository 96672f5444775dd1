"""Makes strange but valid Python out of the test programs."""

import ast
import copy

SNIPPETS = [
    ast.parse(text, mode="eval").body
    for text in (
        *("None", "-1", "0", "1e999", "10**30", "1j", "b'x'", "''", "...", "()", "[[]]", "{}"),
        *("float('nan')", "slice(None)", "lambda *a, **k: a", "(i for i in x)", "[*x, *y]"),
        *("{**x}", "x[::0]", "x[None, ..., -9]", "super()", "torch", "torch.Tensor", "nn.Module"),
        *("torch.zeros(())", "torch.tensor([])", "torch.rand(2, 3)", "x if y else None"),
        *("nn.Sequential()", "torch.float16", "x.softmax(9)", "range(0, 9, 0)", "f'{x!r}'"),
    )
]


def _slots(tree, kind):
    """Each place that holds a node of this kind, as (container, key)."""
    for node in ast.walk(tree):
        for name, value in ast.iter_fields(node):
            holders = [(value, i) for i in range(len(value))] if isinstance(value, list) else []
            for holder, key in holders or [(vars(node), name)]:
                child = holder[key]
                is_target = not isinstance(getattr(child, "ctx", ast.Load()), ast.Load)
                if isinstance(child, kind) and not is_target:
                    yield holder, key


def _replace_expression(tree, rng):
    slots = list(_slots(tree, ast.expr))
    (holder, key), (other, other_key) = rng.choice(slots), rng.choice(slots)
    holder[key] = copy.deepcopy(rng.choice([other[other_key], rng.choice(SNIPPETS)]))


def _change_arguments(tree, rng):
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    if calls:
        call = rng.choice(calls)
        extra = copy.deepcopy(rng.choice(SNIPPETS))
        call.args = rng.choice(
            [call.args[1:], call.args[::-1], [*call.args, extra], [ast.Starred(extra), *call.args]]
        )


def _move_statement(tree, rng):
    slots = list(_slots(tree, ast.stmt))
    (holder, key), (other, other_key) = rng.choice(slots), rng.choice(slots)
    holder.insert(key, copy.deepcopy(other[other_key]))


def _wrap_statement(tree, rng):
    holder, key = rng.choice(list(_slots(tree, ast.stmt)))
    template = rng.choice(
        [
            "if flag: pass",
            "for x in items:\n  pass\n  if x: break",
            "while flag:\n  pass\n  continue",
            "try: pass\nexcept Error: pass\nfinally: pass",
            "with context as x: pass",
            "class Inner: pass",
        ]
    )
    wrapper = ast.parse(template).body[0]
    wrapper.body[0] = holder[key]
    holder[key] = wrapper


_MUTATIONS = (
    *[_replace_expression] * 4,
    *[_change_arguments] * 2,
    _move_statement,
    _wrap_statement,
)


def mutated(source, rng):
    """The source after a few random edits. It may no longer parse."""
    tree = ast.parse(source)
    for _ in range(rng.randint(2, 4 + source.count("\n") // 8)):
        rng.choice(_MUTATIONS)(tree, rng)
    try:
        return ast.unparse(ast.fix_missing_locations(tree))
    except (ValueError, TypeError, AttributeError):
        return source
