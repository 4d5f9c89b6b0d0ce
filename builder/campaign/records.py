"""What a campaign's awards and waivers mean for one character."""

from collections.abc import Sequence
from dataclasses import replace

from pointsmith.builder.core.campaign import Award, Campaign
from pointsmith.builder.core.character import BaseCharacter
from pointsmith.builder.core.findings import ADVICE, Finding
from pointsmith.builder.core.names import fold


def handle(character: BaseCharacter) -> str:
    """How awards and waivers name a character."""
    return character.id or character.name


def _is_for(written: str, character: BaseCharacter) -> bool:
    return written == character.id or fold(written) == fold(character.name)


def awards_for(campaign: Campaign, character: BaseCharacter) -> list[Award]:
    return [award for award in campaign.awards if not award.to or any(_is_for(one, character) for one in award.to)]


def waive(findings: Sequence[Finding], campaign: Campaign, character: BaseCharacter) -> list[Finding]:
    """A waived finding stays in view, as advice, with the GM's reason."""
    waivers = [waiver for waiver in campaign.waivers if _is_for(waiver.character, character)]

    def reason(finding: Finding) -> str:
        return next(
            (
                waiver.reason
                for waiver in waivers
                if (waiver.code, fold(waiver.subject)) == (finding.code, fold(finding.subject))
                and waiver.message in ("", finding.message)
            ),
            "",
        )

    return [replace(one, severity=ADVICE, waived=why, fix=None) if (why := reason(one)) else one for one in findings]
