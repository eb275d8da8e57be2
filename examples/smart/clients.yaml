# For `twin serve --auth smart --clients examples/smart/clients.yaml`. See docs/smart.md.
clients:
  vitals-app:  # app/, a public client in a browser
    name: Latest vital signs
    launch_url: http://127.0.0.1:8090/launch.html
    redirect_uris: [http://127.0.0.1:8090/index.html]
    scopes: launch launch/patient openid fhirUser online_access patient/*.rs

  census-service:  # service.py, which signs with a key that it publishes
    jwks_url: http://127.0.0.1:8091/jwks.json
    scopes: system/Patient.rs system/Encounter.rs
