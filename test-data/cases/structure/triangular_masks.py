import torch
import torch.nn.functional as F


def built_by_rows(x, ids):
    attend = torch.nn.MultiheadAttention(8, 2)
    present, hidden = torch.zeros(2, 5), torch.zeros(2, 5)
    present[0, :3] = 1
    hidden[0, 3:] = float("-inf")
    attend(x, x, x, key_padding_mask=hidden)
    attend(x, x, x, key_padding_mask=present)  # expect: tensor-mask
    one_hot = torch.zeros(2, 5)
    one_hot[torch.arange(2), ids] = 1
    return (x + one_hot).softmax(-1)


def polarity(x, n):
    keep = torch.ones(n, n).tril().bool()
    block = torch.triu(torch.ones(n, n, dtype=torch.bool), diagonal=1)
    F.scaled_dot_product_attention(x, x, x, attn_mask=keep[None, :4, :4])
    F.scaled_dot_product_attention(x, x, x, attn_mask=block[None, :4, :4])  # expect: tensor-mask
    F.scaled_dot_product_attention(x, x, x, attn_mask=block.t())
    F.scaled_dot_product_attention(x, x, x, attn_mask=block.flip(0, 1))
    F.scaled_dot_product_attention(x, x, x, attn_mask=torch.ones(n, n).tril())  # expect: tensor-mask
    F.scaled_dot_product_attention(x, x, x, attn_mask=torch.full((n, n), float("-inf")).triu(1))
