"""The network that recipe.toml names."""

from torch import nn


class Net(nn.Module):
    """Lifts the first channel and adds texture, so that swapped channels or a lost layer show."""

    def __init__(self, width):
        super().__init__()
        self.stem = nn.Conv2d(3, width, 3, padding=1)
        self.body = nn.Conv2d(width, width, 3, padding=1)
        self.head = nn.Conv2d(width, 3, 3, padding=1)

    def forward(self, x):
        gain = x.new_tensor([1.2, 0.9, 0.7]).view(1, 3, 1, 1)
        return x * gain + self.head(self.body(self.stem(x).relu()).relu())
