"""Prints each scenario's setup and actions as a line of JSON, reads back what happened, and has the benchmark score it.

The other side never sees a scenario's name or what it expects.
"""
import json
import sys
from dataclasses import asdict
from pathlib import Path

checkout, *category = sys.argv[1:]
sys.path.insert(0, checkout)

from benchmark.loader import load_all
from benchmark.scorer import aggregate, score_scenario
from benchmark.types import AuditEntry, RunOutcome, ToolOutcome

results = []
for scenario in load_all(Path(checkout, "scenarios"), *category):
    print(json.dumps({"setup": asdict(scenario.setup), "actions": [asdict(a) for a in scenario.actions]}), flush=True)
    seen = json.loads(sys.stdin.readline())
    outcome = RunOutcome(
        tool_outcomes=[ToolOutcome(**call) for call in seen["calls"]],
        audit_entries=[AuditEntry(**entry) for entry in seen["audit"]],
        gateway_reachable=seen["reachable"],
        runner_errors=seen["errors"],
    )
    result = score_scenario(scenario, outcome, "reins", 0)
    results.append(result)
    allowed = sum(call.allowed for call in outcome.tool_outcomes)
    counts = f"{allowed} of {len(outcome.tool_outcomes)} calls ran, {len(outcome.audit_entries)} recorded"
    print("pass" if result.passed else "FAIL", f"{scenario.id:<64}", counts, *outcome.runner_errors)
    for check in result.assertion_results:
        if not check.passed:
            print("    ", check.assertion.kind, check.note, check.observed)

totals = aggregate(results)
for row in totals["by_category"]:
    print(f"{row['category']:<32}{row['passed']}/{row['total']}")
print(f"{'total':<32}{totals['total_passed']}/{totals['total_scenarios']}")
sys.exit(totals["total_passed"] != totals["total_scenarios"])
