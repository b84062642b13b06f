"""One-file HTML pages that show what an export did, or how enhancers compare."""

from uwedge.report.evaluation import write_evaluation_report
from uwedge.report.export import write_export_report
from uwedge.report.page import require_jinja

__all__ = ["require_jinja", "write_evaluation_report", "write_export_report"]
