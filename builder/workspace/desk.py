"""The GM's desk: a character's standing in a campaign, and reviewing, approving, waiving and awarding."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from pointsmith.builder.campaign import records, review
from pointsmith.builder.campaign.identity import doubt_about, history_named, history_of, missed_history
from pointsmith.builder.campaign.ledger import Approval, Ledger, identity, name_identity
from pointsmith.builder.campaign.review import Difference
from pointsmith.builder.campaign.substance import Version
from pointsmith.builder.core import policy
from pointsmith.builder.core.campaign import Award, Campaign
from pointsmith.builder.core.edits import Add, apply
from pointsmith.builder.core.errors import PointsmithError
from pointsmith.builder.core.findings import SEVERITIES, Finding
from pointsmith.builder.core.model import plain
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
    is_against_approval: bool = False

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

    def standing(self, document: Document, in_play: bool = False, history: str = "") -> Review:
        """The sheet with its awards, waivers and approval, and the last approved version if there is one.

        `history` is the identity to look under, if not the character's own.
        """
        who = history or self._history_of(document)
        approval = self.ledger.latest(who)
        sheet = self.workspace.evaluate(document, in_play=in_play or approval is not None)
        findings = [*sheet.findings, *(() if history else self._identity_notes(document, approval))]
        if approval is None:
            sheet.approval, sheet.findings = NEW, self._judged(findings, document)
            return Review(sheet)
        earlier = self._stored(who, approval)
        # A GCS sheet defines every entry, and its YAML form names the catalog's, yet they are one character.
        then = self._version(earlier, as_yaml=earlier.is_gcs and not document.is_gcs)
        now = Version(document.character, sheet)
        if document.is_gcs and not earlier.is_gcs:
            now = self._version(document, as_yaml=True)
        sheet.approval = APPROVED if now.has_substance_of(then) else CHANGED
        consented = now.unchanged_since(then)
        findings = [one for one in findings if one.code != "needs-approval" or one.path not in consented]
        sheet.findings = self._judged(findings, document)
        return Review(sheet, f"the version approved on {approval.date}", then.sheet, is_against_approval=True)

    def _stored(self, who: str, approval: Approval) -> Document:
        game = game_named(approval.character.get("game", ""))
        character = validate(game.character_model, approval.character, self.ledger.files(who)[-1])
        return Document(game, character, is_gcs=approval.is_gcs)

    def _version(self, document: Document, as_yaml: bool) -> Version:
        if as_yaml:
            from pointsmith.builder.gcs.portable import with_names_for_definitions

            catalog = self.workspace.catalog(document.game)
            document = document.with_character(with_names_for_definitions(document.character, catalog))
        return Version(document.character, self.workspace.evaluate(document, in_play=True))

    def _history_of(self, document: Document) -> str:
        return history_of(self.ledger, document.character, self.ledger.place_of(document.path))

    def _judged(self, findings: Sequence[Finding], document: Document) -> list[Finding]:
        campaign = self.workspace.campaign
        graded = policy.graded(findings, campaign)
        waived = records.waive(graded, campaign, document.character) if campaign else graded
        return sorted(waived, key=lambda one: SEVERITIES.index(one.severity))

    def has_namesake(self, document: Document) -> bool:
        """Whether this character has no history, while one of its name and without an id does."""
        files = self.ledger.files
        return not files(self._history_of(document)) and bool(files(name_identity(document.character.name)))

    def _identity_notes(self, document: Document, approval: Approval | None) -> list[Finding]:
        character, place = document.character, self.ledger.place_of(document.path)
        message = doubt_about(approval, character, place) if approval else missed_history(self.ledger, character, place)
        return [Finding("identity", character.name, message, ("name",))] if message else []

    def review(self, document: Document, against: Document | None = None) -> Review:
        """Against the version last approved, unless an older file is given."""
        if against is None:
            return self._compared(document, self.standing(document))
        if against.game is not document.game:
            raise PointsmithError(f"{against.path} is for another game, so the two cannot be compared")
        if self.workspace.campaign:
            sheet = self.standing(document, in_play=True).sheet
        else:
            sheet = self.workspace.evaluate(document, in_play=True)
        words = against.path.name if against.path else "an older version"
        return self._compared(document, Review(sheet, words, self.workspace.evaluate(against, in_play=True)))

    def _compared(self, document: Document, standing: Review) -> Review:
        sheet, old = standing.sheet, standing.old
        if old is None or (standing.is_against_approval and sheet.approval == APPROVED):
            return replace(standing, sheet=placed(sheet, document))
        changes = review.differences(old, sheet)
        sheet.findings = self._judged([*sheet.findings, *review.refunds(changes)], document)
        side_effects = review.side_effects(old, sheet)
        return replace(standing, sheet=placed(sheet, document), changes=changes, side_effects=side_effects)

    def approve(self, document: Document, note: str = "", same_as: str = "") -> Review:
        """`same_as` is the earlier id or name of this character, whose history, awards and waivers it takes over."""
        self.opened.refuse_built_in()
        character, campaign = document.character, self.opened.campaign
        if same_as:
            history = history_named(self.ledger, same_as, character)
            last = self.ledger.history(history)[-1]
            for old_handle in (last.handle, last.name):
                campaign = records.handed_over(campaign, old_handle, character)
            desk = Desk(self.workspace.with_campaign(replace(self.opened, campaign=campaign)))
            found = desk._compared(document, desk.standing(document, history=history))
        else:
            history, found = self._history_of(document), self.review(document)
        doubts = [one for one in found.sheet.findings if one.code == "identity"]
        if errors := [one for one in found.sheet.errors if one.code != "needs-approval"]:
            # Another character's history would explain the refunds, so that comes first.
            shown = doubts + [one for one in errors if one not in doubts]
            lines = "\n".join(f"  {one.code}: {one.message}" for one in shown)
            raise Refused(f"{found.sheet.name} was not approved. Have these mended, or waive them:\n{lines}")
        if campaign != self.opened.campaign:
            self.save(campaign)
        who = identity(character)
        if history != who:
            self.ledger.carry_over(history, who)
        if found.sheet.approval != APPROVED or history != who or same_as or doubts:
            self.ledger.record(who, self._approval(document, found, note))
        return found

    def _approval(self, document: Document, found: Review, note: str) -> Approval:
        stored = plain(document.character, short=False) | {"game": document.game.id, "portrait": ""}
        if "gcs" in stored:
            stored["gcs"] = {}  # large, and no calculation reads it
        bought = found.changes if found.old else review.first_purchases(found.sheet)
        return Approval(
            date=today(),
            name=found.sheet.name,
            file=self.ledger.place_of(document.path),
            is_gcs=document.is_gcs,
            spent=found.sheet.spent.total,
            note=note,
            changes=tuple(one.to_json() for one in bought),
            character=stored,
        )

    def waive(self, document: Document, finding: Finding, reason: str) -> Workspace:
        """Returns the workspace of the changed campaign, as `award` does."""
        if not reason.strip():
            raise PointsmithError("a waiver needs a reason")
        waiver = {"character": records.handle(document.character), "code": finding.code, "subject": finding.subject}
        waiver |= {"reason": reason, "date": today(), "message": finding.message}
        return self.save(apply(self.opened.campaign, Add(("waivers",), waiver)))

    def award(self, points: Exact, reason: str, to: Sequence[Document] = (), date: str = "") -> Workspace:
        award: dict[str, Any] = {"date": date or today(), "points": points, "reason": reason}
        if to:
            award["to"] = [records.handle(one.character) for one in to]
        with plain_faults():
            campaign = apply(self.opened.campaign, Add(("awards",), award))
        return self.save(campaign)

    def save(self, campaign: Campaign) -> Workspace:
        self.workspace.with_campaign(CampaignFile(self.opened.path, campaign))  # raises before anything is written
        return self.workspace.with_campaign(save_campaign(self.opened, campaign))

    def history(self, document: Document) -> list[dict[str, Any]]:
        """Awards and approvals, oldest first."""
        awards = [_award_event(one) for one in records.awards_for(self.opened.campaign, document.character)]
        approvals = [_approval_event(one) for one in self.ledger.history(self._history_of(document))]
        start = approvals[0]["date"] if approvals else ""
        # Within one day, and without a date, an award comes after the first approval and before those that spend it.
        return sorted([*approvals[:1], *awards, *approvals[1:]], key=lambda event: event["date"] or start)


def _award_event(award: Award) -> dict[str, Any]:
    return {"event": "award", "date": award.date or "", "points": json_number(award.points), "reason": award.reason}


def _approval_event(approval: Approval) -> dict[str, Any]:
    event = {"event": "approval", "date": approval.date, "spent": json_number(approval.spent)}
    return event | {"reason": approval.note, "changes": list(approval.changes)}


def today() -> str:
    return datetime.date.today().isoformat()
