"""The version of the model, which says whether a stored run can be replayed exactly."""

# Raise it with any change that gives other events for the same scenario, seed and inputs. The
# golden logs in tests/twin/golden fail until it is raised and they are recorded again.
MODEL_VERSION = 5
