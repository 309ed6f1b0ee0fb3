## The cover of an issued proposal, and the unpriced volume


## Requirements


## Delivery and acceptance


## Terms and signatures


## Annexes


## The Proposal view

