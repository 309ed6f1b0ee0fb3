## The cover of an issued proposal, and the unpriced volume


## Requirements

issuing-requirements = Anforderungen

## Delivery and acceptance

issuing-client = Kunde
issuing-step-installation = Installation
issuing-test-method = Methode
issuing-test-workload = Durchsatz
issuing-test-tokens = { $amount } Token/s
issuing-test-runs = { $amount } Läufe pro Tag
issuing-test-storage = Storage
issuing-test-power = Leistung

## Terms and signatures


## Annexes

issuing-result = Ergebnis

## The Proposal view

tab-proposal = Angebot
issuing-preset = Länge
issuing-preset-automatic = Automatisch
issuing-preset-full = Voll
issuing-units = Geräte
issuing-firm = Ihre Firma
issuing-change-gpus = GPUs
issuing-change-servers = Server
issuing-change-racks = Racks
issuing-change-errors = Offene Fehler
