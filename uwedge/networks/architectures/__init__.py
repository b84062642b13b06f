"""The architectures that are recognised from a checkpoint alone."""

from uwedge.networks.architectures import (
    bilinear_unet,
    funie_gan,
    mobileie,
    physicalnn,
    resnet,
    shallow_uwnet,
    unet,
    usuir,
)

ARCHITECTURES = (
    resnet.ARCHITECTURE,
    unet.ARCHITECTURE,
    bilinear_unet.ARCHITECTURE,
    shallow_uwnet.ARCHITECTURE,
    funie_gan.ARCHITECTURE,
    mobileie.ARCHITECTURE,
    usuir.ARCHITECTURE,
    physicalnn.ARCHITECTURE,
)
