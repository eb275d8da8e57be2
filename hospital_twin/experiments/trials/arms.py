"""Describes an arm of a trial: who attends or advises, and how it is reached. It can be pickled."""

from dataclasses import dataclass, replace
from math import isfinite

from fhir_adapters.site import DEFAULT_SITE, Site
from hospital_twin.experiments.trials.config import TIMEOUT_S, ArmsConfig, TrialConfig
from hospital_twin.runs.config import RunConfig
from hospital_twin.runs.inputs import quiet_of, setup_of
from hospital_twin.runs.run import Setup
from hospital_twin.server.endpoints import Endpoints
from twin.clinicians import POLICIES
from twin.errors import InputError, unknown

# Only one replication at a time can have any of these.
_FIXED_ADDRESSES = ("port", "hl7_port", "hl7_to", "kafka", "mirror")


@dataclass(frozen=True, slots=True)
class Policy:
    """A built-in attending. It needs no chart."""

    label: str


@dataclass(frozen=True, slots=True)
class Product:
    """An AI that is reached over the network, as `options` say."""

    label: str
    options: RunConfig
    command: str | None = None  # that starts it for each replication, unless it is running
    site: Site = DEFAULT_SITE
    timeout_s: float = TIMEOUT_S

    @property
    def setup(self) -> Setup:
        return setup_of(self.options, "attending")

    @property
    def has_fixed_address(self) -> bool:
        return any(getattr(self.options, name) for name in _FIXED_ADDRESSES)

    @property
    def is_always_on(self) -> bool:
        """Say whether one client lives through all the replications, and so remembers them."""
        return self.command is None and self.has_fixed_address

    @property
    def is_repeatable(self) -> bool:
        options = self.options
        return options.speed is None and options.when_quiet is None and not self.is_always_on


Arm = Policy | Product

USUAL_CARE = Policy("usual-care")


def arm_of(options: RunConfig, arms: ArmsConfig, site: Site) -> Arm:
    """Return the arm under test, as a command's options describe it."""
    policy, agent = arms.policy, arms.agent
    if policy is not None and (agent is not None or options.cds is not None):
        raise InputError("Choose one arm to test: --policy, or else --agent or --cds.")
    if policy is not None:
        return _policy("--policy", policy)
    label = "agent" if agent is not None else "CDS Hooks" if options.cds else "product"
    product = Product(label, options, agent, site, arms.timeout)
    if agent is None and options.cds is None and not product.is_always_on:
        raise InputError(
            "Name the arm to test: --agent 'COMMAND', --policy NAME, --cds URL, or --port N for a"
            " product that is already running."
        )
    return _checked("--agent", product)


def baseline_of(options: RunConfig, config: TrialConfig, site: Site, timeout_s: float) -> Arm:
    """Return the other arm. Another AI gets the same role, clock and connectors."""
    policy, agent = config.baseline, config.baseline_agent
    if agent is None:
        return USUAL_CARE if policy is None else _policy("--baseline", policy)
    if policy is not None:
        raise InputError("Choose one baseline: --baseline or --baseline-agent.")
    role = setup_of(options, "attending").role
    options = replace(options, role=role, cds=None, cds_discovery=None, cds_timeout=None)
    return _checked("--baseline-agent", Product("baseline agent", options, agent, site, timeout_s))


def _policy(option: str, name: str) -> Policy:
    if name not in POLICIES:
        raise InputError(f"{option}: " + unknown("policy", name, POLICIES))
    return Policy(name)


def _checked(option: str, product: Product) -> Product:
    """Refuse any mistake in the options now, so that no worker has to."""
    if product.command is not None and not product.command.strip():
        raise InputError(f"{option} needs a command.")
    if not (isfinite(product.timeout_s) and product.timeout_s > 0):
        raise InputError("--timeout must be above 0.")
    setup_of(product.options, "attending")
    quiet = quiet_of(product.options)
    if quiet and quiet.seconds >= product.timeout_s:
        raise InputError(f"--when-quiet must be less than --timeout, {product.timeout_s:g}.")
    with Endpoints(product.options):
        return product
