"""An example attending that reads results and acts on them, over plain FHIR. See docs/ordering.md.

    twin compare --agent 'python -m twin_agents.attending' --out trials/example

It follows the hospital's published order sets, amends them by guidelines.yaml, and adds its own
pathways.yaml. It is a test client, and no guide to medicine.
"""
