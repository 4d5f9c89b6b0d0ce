"""The GM's records: awards, approvals, waivers and reviews."""
