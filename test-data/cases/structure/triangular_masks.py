import torch
import torch.nn.functional as F


def polarity(x, n):
    keep = torch.ones(n, n).tril().bool()
    block = torch.triu(torch.ones(n, n, dtype=torch.bool), diagonal=1)
    F.scaled_dot_product_attention(x, x, x, attn_mask=keep[None, :4, :4])
    F.scaled_dot_product_attention(x, x, x, attn_mask=block[None, :4, :4])  # expect: tensor-mask
    F.scaled_dot_product_attention(x, x, x, attn_mask=block.t())
    F.scaled_dot_product_attention(x, x, x, attn_mask=block.flip(0, 1))
    F.scaled_dot_product_attention(x, x, x, attn_mask=torch.ones(n, n).tril())  # expect: tensor-mask
    F.scaled_dot_product_attention(x, x, x, attn_mask=torch.full((n, n), float("-inf")).triu(1))
