"""Example AIs. They reach the hospital over the wire, like anyone's product."""
