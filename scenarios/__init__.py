"""Shipped scenarios and clinical content: model-written, and not reviewed by a clinician."""
