"""Writes what timm and torchvision compute on random input into a folder, for compare.ts."""

import sys
from pathlib import Path

import timm
import torch
from safetensors.torch import save_file
from torchvision.ops import roi_align

# At this size timm shifts its windows at every level and pads at none.
SIDE = 448

folder = Path(sys.argv[1])
torch.manual_seed(0)
torch.set_grad_enabled(False)

model = timm.create_model("swin_tiny_patch4_window7_224", img_size=SIDE).eval()
# Fresh norms and biases are all ones or zeros, and would hide a wrong order.
for name, parameter in model.named_parameters():
    if parameter.ndim == 1 or "bias_table" in name:
        parameter += torch.randn_like(parameter) * (0.1 if parameter.ndim == 1 else 1)
save_file(model.state_dict(), folder / "swin.safetensors")

ink = torch.rand(1, SIDE, SIDE, 1)
mean, deviation = (torch.tensor(model.pretrained_cfg[key]) for key in ("mean", "std"))
features = model.patch_embed(((1 - ink - mean) / deviation).permute(0, 3, 1, 2))
tensors = {"ink": ink}
for level, layer in enumerate(model.layers):
    features = tensors[f"C{level + 1}"] = layer(features)

# Rows of image, x0, y0, x1, y1. Some boxes reach over the map's edges, and some are under a pixel wide.
feature_map = torch.randn(2, 5, 17, 23)
corners = torch.rand(300, 2) * torch.tensor([29, 23]) - 4
boxes = torch.cat([torch.randint(2, (300, 1)), corners, corners + torch.rand(300, 2) ** 2 * 12], 1)
pooled = roi_align(feature_map, boxes, 3, sampling_ratio=1, aligned=True)
tensors |= {"map": feature_map.permute(0, 2, 3, 1), "boxes": boxes, "RoIAlign": pooled.permute(0, 2, 3, 1)}

save_file({name: tensor.contiguous() for name, tensor in tensors.items()}, folder / "reference.safetensors")
print(f"timm {timm.__version__}, torch {torch.__version__}")
