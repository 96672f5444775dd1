"""Short random programs give, at every step, what the evaluator infers for them."""

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from lockstep import Input, Lockstep, run_in_torch, seeded

pytestmark = pytest.mark.xdist_group("soundness")

STEPS = """
{x} + {y}; {x} - {y}; {x} * {y}; {x} / {y}; {x} + {c}; {c} - {x}; {x} * {c}; {x} / {c}; {c} / {x}
{x} ** 2; {x} ** 3; {x} % {c}; {x} // {c}; -{x}; abs({x}); ~{x}; {x} @ {y}; {x} & {y}; {x} | {y}
{x} > {c}; {x} <= {y}; {x} == 0; {x}.exp(); {x}.log(); {x}.sqrt(); {x}.sigmoid(); {x}.tanh()
{x}.relu(); {x}.sin(); {x}.floor(); {x}.sign(); {x}.softmax(-1); {x}.log_softmax(0)
{x}.clamp({c}); {x}.clamp(max={c}); {x}.clamp(-1, 1); torch.maximum({x}, {y}); torch.min({x}, {y})
torch.where({x} > {c}, {x}, {y}); torch.where({x} != 0, {x}, {c}); torch.where({x} < {y}, 1.0, 0.0)
{x}.masked_fill({y} > 0, {c}); {x}.masked_fill({x} <= {c}, 1); torch.lerp({x}, {y}, 0.25)
{x}.sum(); {x}.sum(0); {x}.mean(-1, keepdim=True); {x}.amax(0); {x}.max(-1).values; {x}.argmax(-1)
{x}.var(0); {x}.norm(dim=-1); {x}.cumsum(0); {x}.prod(0); {x}.any(0); {x}.logsumexp(-1, True)
{x} / {x}.sum(-1, keepdim=True); {x} - {x}.logsumexp(-1, True); {x}.softmax(-1) @ {y}
{x} - {x}.max(); {x} - {x}.amin(0); 1 / (1 + {x}.exp())
{x}.float(); {x}.double(); {x}.long(); {x}.bool(); {x}.type_as({y}); {x}.clone(); {x}.detach()
{x}[0]; {x}[1:3]; {x}[..., None]; {x}[{x} > 0]; {x}.t(); {x}.flatten(); {x}.view(-1, 2); {x}.tril()
torch.cat([{x}, {y}]); torch.stack([{x}, {y}], -1); torch.zeros_like({x}); torch.ones_like({x})
{x}.add_({c}); {x}.mul_({y}); {x}.clamp_(0, 1); {x}.neg_(); {x}.fill_({c}); {x}.copy_({y})
{x}[0].sub_({c}); {x}.t().mul_({c}); {x}.masked_fill_({y} > 0, {c}); {x}.__setitem__(0, {c})
torch.nn.functional.gelu({x}); torch.nn.functional.softplus({x}); torch.nn.functional.dropout({x})
torch.nn.functional.pad({x}, (1, 1)); torch.nn.functional.normalize({x}, dim=-1)
"""
TEMPLATES = [step.strip() for line in STEPS.split("\n") for step in line.split(";") if step.strip()]
CONSTANTS = ["1", "2", "-1", "0.5", "-0.25", "3"]
INPUTS = [
    Input("float32", float("-inf"), float("inf"), 2),
    Input("float32", -1, 1, 2),
    Input("float32", 0, 1, 2, has_known_shape=False),
    Input("float32", 0.5, 4, 1),
    Input("float64", -8, -0.5, 0),
    Input("int64", 0, 3, 2),
    Input("uint8", 0, 255, 2),
    Input("bool", 0, 1, 2),
]


def is_finite(results):
    tensors = [each for each in results if isinstance(each, torch.Tensor)]
    return all(
        each.isfinite().all() and each.numel() and each.double().abs().max() < 1e9
        for each in tensors
    )


def test_every_step_stays_within_what_is_inferred(tmp_path):
    lockstep = Lockstep(tmp_path)
    outcomes = []

    @seeded(250)
    @given(
        st.lists(st.sampled_from(INPUTS), min_size=2, max_size=2), st.randoms(use_true_random=True)
    )
    def compare(inputs, random):
        names, lines = ["a0", "a1"], []
        for index in range(10):
            step = random.choice(TEMPLATES).format(
                x=random.choice(names[-3:]), y=random.choice(names), c=random.choice(CONSTANTS)
            )
            attempt = [*lines, f"v{index} = {step}"]
            # Ranges say nothing of NaN, nor of integers that overflow 64 bits.
            results = run_in_torch([*attempt, f"return {', '.join(names)}, v{index}"], inputs)
            if results is not None and is_finite(results):
                lines = attempt
                names += [] if results[-1] is None else [f"v{index}"]
        outcomes.append(lockstep.lies([*lines, f"return {', '.join(names)}"], inputs))

    compare()
    compared = [outcome for outcome in outcomes if outcome is not None]
    lies = [lie for outcome in compared for lie in outcome]
    assert not lies, "\n".join(lies)
    assert len(compared) > 180
