import torch
import torch.nn.functional as F
from torch import nn


def float_triangle(x):
    mask = torch.ones(8, 8).tril()
    return nn.MultiheadAttention(8, 2)(x, x, x, attn_mask=mask)  # expect: tensor-mask "0 or 1"


def float_padding(x, ids: torch.Tensor):
    layer = nn.TransformerEncoderLayer(8, 2)
    return nn.TransformerEncoder(layer, 2)(x, src_key_padding_mask=(ids == 0).float())  # expect: tensor-mask


def integer_mask(q, mask):
    return F.scaled_dot_product_attention(q, q, q, mask.long())  # expect: tensor-mask "int64"


def future_allowed(q):
    future = torch.ones(8, 8, dtype=torch.bool).triu(1)
    return F.scaled_dot_product_attention(q, q, q, future)  # expect: tensor-mask "allowed"


def past_blocked(x):
    past = torch.ones(8, 8, dtype=torch.bool).tril()
    return nn.Transformer()(x, x, tgt_mask=past)  # expect: tensor-mask "tgt_mask"


def right_masks(x, unknown):
    past = torch.ones(8, 8, dtype=torch.bool).tril()
    additive = nn.Transformer.generate_square_subsequent_mask(8)
    attention = nn.MultiheadAttention(8, 2)
    for mask in (~past, additive, torch.zeros(8, 8), torch.rand(8, 8), unknown.float()):
        attention(x, x, x, attn_mask=mask)
    F.scaled_dot_product_attention(x, x, x, additive)
    return F.scaled_dot_product_attention(x, x, x, past)


class OwnLayer(nn.Module):
    def forward(self, src, src_mask=None, **others):
        return src * src_mask


def stack_of_own_layers(x):
    return nn.TransformerEncoder(OwnLayer(), 2)(x, mask=torch.ones(8, 8).tril())


def mixed_precision(q):
    return F.scaled_dot_product_attention(q.float(), q.float(), q.half())  # expect: tensor-dtype
