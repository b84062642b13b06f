"""Removing the channels that a network does not need, and refitting what remains.

`pruner.ChannelPruner` is the entry point. It collects `statistics`, ranks channels (`ranking`) and
input directions (`low_rank`), chooses `widths`, then runs `refit` and `finetune`. Manifests and
messages call the result the slimmed model.
"""
