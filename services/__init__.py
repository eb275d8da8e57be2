"""A real Kafka broker, HAPI FHIR server and HAPI validator, for anyone with Java and Maven."""

from services.hapi import Hapi
from services.jvm import ServiceError, missing
from services.kafka import Kafka, SecureListener
from services.validator import Message, validate

__all__ = ["Hapi", "Kafka", "Message", "SecureListener", "ServiceError", "missing", "validate"]
