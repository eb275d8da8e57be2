"""CDS Hooks, with the hospital as the EHR that calls. Only `address` works without joserfc."""

from connectors.cds_hooks.address import Address, address

__all__ = ["Address", "address"]
