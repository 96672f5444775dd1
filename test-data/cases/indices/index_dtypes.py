import torch


def divided(width):
    rows = torch.randn(9, 4)
    flat = rows.view(-1).argmax()
    rows[flat // width]
    rows[(flat / width).long()]
    row = flat / width
    return rows[row], rows[row]  # expect: tensor-dtype "Indexing expects integer indices"


def promoted_by_an_empty_start():
    rows = torch.randn(9, 4)
    ids = torch.tensor([1, 2])
    rows[torch.cat([torch.tensor([], dtype=torch.long), ids])]
    rows[torch.cat([torch.tensor([]), ids])]  # expect: tensor-dtype


def functions():
    rows = torch.randn(9, 4)
    ids = torch.randint(4, (9, 1))
    rows.gather(1, ids.int())
    rows.gather(1, ids.float())  # expect: tensor-dtype "expects int32 or int64 indices"
    rows.take(ids)
    rows.take(ids.int())  # expect: tensor-dtype
    rows.index_select(0, torch.Tensor([0, 1]))  # expect: tensor-dtype
    rows.index_select(0, torch.LongTensor([0, 1]))
    rows.scatter(1, ids, torch.ones(9, 1))
    rows.scatter(1, ids, ids)  # expect: tensor-dtype "a source of the same dtype"
