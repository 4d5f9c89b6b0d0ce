"""The GM's desk: a character's standing in a campaign, and reviewing, approving, waiving and awarding."""

import datetime
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from pointsmith.builder.campaign import records, review
from pointsmith.builder.campaign.ledger import Approval, Ledger, identity, name_identity
from pointsmith.builder.campaign.review import Difference
from pointsmith.builder.core import policy
from pointsmith.builder.core.campaign import Campaign
from pointsmith.builder.core.edits import Add, apply
from pointsmith.builder.core.errors import PointsmithError
from pointsmith.builder.core.findings import SEVERITIES, Finding
from pointsmith.builder.core.model import plain
from pointsmith.builder.core.names import fold
from pointsmith.builder.core.numbers import Exact, json_number
from pointsmith.builder.core.sheet import Sheet
from pointsmith.builder.files.validation import plain_faults, validate
from pointsmith.builder.workspace.campaigns import CampaignFile, save_campaign
from pointsmith.builder.workspace.documents import Document
from pointsmith.builder.workspace.games import game_named
from pointsmith.builder.workspace.workspace import Workspace, placed

NEW, APPROVED, CHANGED = "not yet approved", "approved", "changed since approval"


class Refused(PointsmithError):
    """The character has errors, so it cannot be approved."""


@dataclass(frozen=True)
class Review:
    sheet: Sheet
    against: str = ""
    """What it was compared with, in words. Empty for a first submission."""
    old: Sheet | None = None
    changes: list[Difference] = field(default_factory=list)
    side_effects: list[str] = field(default_factory=list)

    @property
    def conditions(self) -> dict[str, list[str]]:
        """What the GM confirms about each new purchase that has to be learned."""
        rows = [one.row for one in self.changes if one.row] if self.old else self.sheet.purchases()
        return {row.name: row.values["conditions"] for row in rows if row.values.get("conditions")}

    def to_json(self) -> dict[str, Any]:
        changes = [one.to_json() for one in self.changes]
        extras = {"against": self.against or None, "side_effects": self.side_effects, "conditions": self.conditions}
        return self.sheet.to_json() | {"changes": changes} | extras


class Desk:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace

    @property
    def opened(self) -> CampaignFile:
        if self.workspace.campaign_file is None:
            raise PointsmithError("this needs a campaign; name one with --campaign")
        return self.workspace.campaign_file

    @property
    def ledger(self) -> Ledger:
        return Ledger(self.opened.path)

    def standing(self, document: Document) -> Review:
        """The sheet with its awards, waivers and approval, and the last approved version if there is one."""
        character, who = document.character, identity(document.character)
        approval = self.ledger.latest(who)
        sheet = self.workspace.evaluate(document, in_play=approval is not None)
        findings, old = [*sheet.findings, *self._identity_notes(document, approval)], None
        sheet.approval = NEW
        if approval:
            game = game_named(approval.character.get("game", ""))
            earlier = Document(game, validate(game.character_model, approval.character, self.ledger.files(who)[-1]))
            old = self.workspace.evaluate(earlier, in_play=True)
            allowed = {review.row_substance(earlier.character, row) for row in old.purchases()}
            cleared = {row.path for row in sheet.purchases() if review.row_substance(character, row) in allowed}
            findings = [one for one in findings if one.code != "needs-approval" or one.path not in cleared]
            same = review.substance(character, sheet) == review.substance(earlier.character, old)
            sheet.approval = APPROVED if same else CHANGED
        sheet.findings = self._judged(findings, document)
        return Review(sheet, f"the version approved on {approval.date}" if approval else "", old)

    def _judged(self, findings: Sequence[Finding], document: Document) -> list[Finding]:
        campaign = self.workspace.campaign
        graded = policy.graded(findings, campaign)
        waived = records.waive(graded, campaign, document.character) if campaign else graded
        return sorted(waived, key=lambda one: SEVERITIES.index(one.severity))

    def has_namesake(self, document: Document) -> bool:
        """Whether this character has no history, while one of its name and without an id does."""
        character, files = document.character, self.ledger.files
        return bool(character.id and not files(identity(character)) and files(name_identity(character.name)))

    def _identity_notes(self, document: Document, approval: Approval | None) -> Iterator[Finding]:
        character, file = document.character, document.path.name if document.path else ""
        message = ""
        if approval and fold(approval.name) != fold(character.name):
            message = f"This id was approved as {approval.name}. If this is another character, remove the `id` line."
        elif approval and not character.id and file and approval.file not in ("", file):
            message = (
                f"The history of this name comes from {approval.file}. If this is another character, give it an `id`."
            )
        elif self.has_namesake(document):
            message = (
                f"A character named {character.name}, with no id, has a history here, which this one does not get. "
                f'If they are the same, approve with --same-as "{character.name}".'
            )
        if message:
            yield Finding("identity", character.name, message, ("name",))

    def review(self, document: Document, against: Document | None = None) -> Review:
        if against is None:
            standing = self.standing(document)
            sheet, old, words = standing.sheet, standing.old, standing.against
        else:
            if against.game is not document.game:
                raise PointsmithError(f"{against.path} is for another game, so the two cannot be compared")
            sheet, old = self.workspace.evaluate(document, in_play=True), self.workspace.evaluate(against, in_play=True)
            words = against.path.name if against.path else "an older version"
        if old is None:
            return Review(placed(sheet, document))
        changes = review.differences(old, sheet)
        sheet.findings = self._judged([*sheet.findings, *review.refunds(changes)], document)
        return Review(placed(sheet, document), words, old, changes, review.side_effects(old, sheet))

    def approve(self, document: Document, note: str = "", same_as: str = "") -> Review:
        """`same_as` is the earlier id or name of this character, whose history it takes over."""
        self.opened.refuse_built_in()
        who = identity(document.character)
        if same_as:
            self._adopt(same_as, who)
        found = self.review(document)
        if errors := [one for one in found.sheet.errors if one.code != "needs-approval"]:
            lines = "\n".join(f"  {one.code}: {one.message}" for one in errors)
            raise Refused(f"{found.sheet.name} was not approved. Have these mended, or waive them:\n{lines}")
        if found.sheet.approval != APPROVED or any(one.code == "identity" for one in found.sheet.findings):
            stored = plain(document.character, short=False) | {"game": document.game.id, "portrait": ""}
            bought = found.changes if found.old else review.first_purchases(found.sheet)
            fields: dict[str, Any] = {
                "date": today(),
                "name": found.sheet.name,
                "file": document.path.name if document.path else "",
            }
            fields |= {"spent": found.sheet.spent.total, "note": note, "changes": [one.to_json() for one in bought]}
            self.ledger.record(
                who, Approval.model_validate(fields | {"character": stored | ({"gcs": {}} if "gcs" in stored else {})})
            )
        return found

    def _adopt(self, same_as: str, who: str) -> None:
        old = next((one for one in (f"id {same_as}", name_identity(same_as)) if self.ledger.files(one)), None)
        if old is None:
            raise PointsmithError(f'this campaign has no history for "{same_as}"')
        if old != who and self.ledger.files(who):
            raise PointsmithError("this character already has a history of its own, so it cannot take over another")
        if old != who:
            self.ledger.carry_over(old, who)

    def waive(self, document: Document, finding: Finding, reason: str) -> Workspace:
        """Returns the workspace of the changed campaign, as `award` does."""
        if not reason.strip():
            raise PointsmithError("a waiver needs a reason")
        waiver = {"character": records.handle(document.character), "code": finding.code, "subject": finding.subject}
        waiver |= {"reason": reason, "date": today(), "message": finding.message}
        return self.save(apply(self.opened.campaign, Add(("waivers",), waiver)))

    def award(self, points: Exact, reason: str, to: Sequence[Document] = (), date: str = "") -> Workspace:
        award: dict[str, Any] = {"date": date or today(), "points": points, "reason": reason}
        award |= {"to": [records.handle(one.character) for one in to]} if to else {}
        with plain_faults():
            campaign = apply(self.opened.campaign, Add(("awards",), award))
        return self.save(campaign)

    def save(self, campaign: Campaign) -> Workspace:
        self.workspace.with_campaign(CampaignFile(self.opened.path, campaign))  # raises before anything is written
        return self.workspace.with_campaign(save_campaign(self.opened, campaign))

    def history(self, document: Document) -> list[dict[str, Any]]:
        """Awards and approvals, oldest first."""
        awards = records.awards_for(self.opened.campaign, document.character)
        events: list[dict[str, Any]] = [
            {"event": "award", "date": one.date or "", "points": json_number(one.points), "reason": one.reason}
            for one in awards
        ]
        events += [
            {
                "event": "approval",
                "date": one.date,
                "spent": json_number(one.spent),
                "reason": one.note,
                "changes": list(one.changes),
            }
            for one in self.ledger.history(identity(document.character))
        ]
        first = next((one for one in events if one["event"] == "approval"), None)
        return sorted(events, key=lambda one: (one["date"], one is not first))


def today() -> str:
    return datetime.date.today().isoformat()
