"""The architectures that are recognised from a checkpoint alone."""

from uwedge.networks.architectures import (
    bilinear_unet,
    curve_student,
    dnnet,
    fgdpa,
    funie_gan,
    mobileie,
    mobileie_training,
    physicalnn,
    resnet,
    shallow_uwnet,
    student,
    unet,
    usuir,
    waternet,
)

ARCHITECTURES = (
    resnet.ARCHITECTURE,
    unet.ARCHITECTURE,
    bilinear_unet.ARCHITECTURE,
    shallow_uwnet.ARCHITECTURE,
    funie_gan.ARCHITECTURE,
    mobileie.ARCHITECTURE,
    mobileie_training.ARCHITECTURE,
    fgdpa.ARCHITECTURE,
    dnnet.ARCHITECTURE,
    usuir.ARCHITECTURE,
    waternet.ARCHITECTURE,
    physicalnn.ARCHITECTURE,
    curve_student.ARCHITECTURE,
    student.ARCHITECTURE,
)
