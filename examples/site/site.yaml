# An invented hospital. Every part is optional.
name: St Brigid's Hospital
time_zone: Europe/Dublin

identifiers:
  mrn: urn:oid:2.999.1.1
  encounter: urn:oid:2.999.1.2
  order: urn:oid:2.999.1.3

codes:
  observation:
    system: urn:oid:2.999.2.1
    hl7: 99OBS
    codes: {heart-rate: PULSE, creatinine: CREA, troponin: TNIHS}
  orderable:
    system: urn:oid:2.999.2.2
    hl7: 99ORD
    codes: {metabolic-panel: UE1, ct-head: CSKUH, aspirin: ASP300}

units:
  creatinine: {unit: umol/L, times: 88.42, decimals: 0}
  glucose: {unit: mmol/L, times: 0.0555, decimals: 1}
  temperature: {unit: "[degF]", times: 1.8, plus: 32, decimals: 1}

locations: {ed: Accident and Emergency, ed-bed1: Resus 1, ward: St Anne's Ward}

hl7: {sending_application: PAS, sending_facility: SBH, assigning_authority: SBH}
