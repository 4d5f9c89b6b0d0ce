"""What each catalog entry would cost and give this character, and what stands in the way."""

from dataclasses import replace

from pointsmith.builder.core import policy
from pointsmith.builder.core.catalog import Listing
from pointsmith.builder.core.editing import OWNED, Offer, Question
from pointsmith.builder.core.entry import Entry
from pointsmith.builder.core.names import join_name, listed, split_name
from pointsmith.builder.core.numbers import Exact, show
from pointsmith.builder.core.sheet import Row
from pointsmith.builder.games.gurps.checks.combinations import check as check_combination
from pointsmith.builder.games.gurps.engine.build import Build
from pointsmith.builder.games.gurps.engine.combinations import drill
from pointsmith.builder.games.gurps.engine.defaults import fits
from pointsmith.builder.games.gurps.engine.levels import Rated
from pointsmith.builder.games.gurps.engine.requirements import Judge, describe
from pointsmith.builder.games.gurps.engine.traits import Pricer
from pointsmith.builder.games.gurps.listing import summary
from pointsmith.builder.games.gurps.model.basics import Location
from pointsmith.builder.games.gurps.model.combinations import Combination
from pointsmith.builder.games.gurps.model.entries import Gear, Learned, Purchase, Skill, Technique, Trait
from pointsmith.builder.games.gurps.model.templates import Template
from pointsmith.builder.games.gurps.purchases import has_price, starting_row
from pointsmith.builder.games.gurps.sheet import learned_row


def _points(points: Exact) -> str:
    return f"{show(points)} pt{'' if abs(points) == 1 else 's'}"


class Shop:
    def __init__(self, build: Build) -> None:
        self.build = build

    def offer(self, listing: Listing) -> Offer:
        catalog = self.build.catalog
        entry = catalog.get(catalog.kinds[listing.kind], listing.name)
        assert entry is not None
        offer = Offer(
            entry.name, "", about=summary(entry, catalog), page=entry.page, question=self._question(listing, entry)
        )
        if isinstance(entry, Technique):
            offer = self._technique(offer, entry)
        elif isinstance(entry, Learned):
            row = starting_row(self.build, entry)
            rated = self.build.skills.unbought(type(entry).model_validate(row))
            offer = replace(offer, price=_points(rated.paid), result=str(rated.level or ""))
        elif isinstance(entry, Trait) and has_price(entry):
            owned = Pricer(catalog, self.build.character.multiplicative_modifiers).own(Trait(name=entry.name), ())
            about = "; ".join(filter(None, [", ".join(entry.tags).capitalize(), offer.about]))
            offer = replace(offer, price=_points(owned.cost.total), about=about)
        elif isinstance(entry, Gear):
            offer = replace(offer, price=f"${show(entry.cost or 0)}")
        elif isinstance(entry, Combination):
            drilled = drill(self.build, Combination(name=entry.name), ())
            faults = [
                one.message.partition(": ")[2]
                for one in check_combination(self.build, drilled)
                if one.severity == "error"
            ]
            offer = replace(offer, price=_points(drilled.cost.total), refusal="".join(faults[:1]))
        elif isinstance(entry, Template) and entry.cost is not None:
            offer = replace(offer, price=_points(entry.cost))
        return replace(offer, refusal=self._refusal(listing, entry, offer.name) or offer.refusal)

    def _refusal(self, listing: Listing, entry: Entry, name: str) -> str:
        build, campaign = self.build, self.build.rules.campaign
        if campaign and policy.listed_as(
            Row(name, {}, names=(listing.family, *entry.aliases), tags=entry.tags), campaign.banned
        ):
            return "banned in this campaign"
        if isinstance(entry, Trait):
            if clashes := [
                one.name for excluded in entry.excludes for one in build.traits_by_name.get(excluded.lower(), ())
            ]:
                return f"excluded by {listed(clashes)}"
            if name.lower() in build.traits_by_name and not (entry.repeatable or entry.variants or entry.subject):
                return OWNED
        elif isinstance(entry, Learned | Combination):
            known = (*build.skills.named(split_name(name)[0]), *build.skills.spells_named(name))
            if any(one.name == name for one in (known if isinstance(entry, Learned) else build.character.combinations)):
                return OWNED
        unmet = Judge(build).unmet(entry.requires) if isinstance(entry, Purchase) else []
        return f"needs {listed(map(describe, unmet))}" if unmet else ""

    def _question(self, listing: Listing, entry: Entry) -> Question | None:
        is_whole = listing.name == listing.family and not (
            isinstance(entry, Trait) and has_price(entry) and not entry.subject
        )
        if is_whole and (entry.variants or entry.subject) and not isinstance(entry, Gear | Technique):
            if isinstance(entry, Trait):
                if entry.variants and not has_price(entry):
                    return Question("kind", list(entry.variants))
                return Question(entry.subject or "kind", self._subjects(entry), True)
            answers = list(entry.variants) or self._subjects(entry)
            prompt = entry.subject or ("specialty" if isinstance(entry, Skill) else "kind")
            return Question(prompt, answers, bool(entry.subject))
        if isinstance(entry, Trait) and entry.subject and listing.name != listing.family:
            names_skill = any(
                listing.name.removeprefix(listing.family).strip(" ()") in test
                for bonus in entry.bonuses
                for test in (*bonus.using, *bonus.name)
            )
            if names_skill and not self.build.catalog.find(Skill, split_name(listing.name)[1]):
                return Question(entry.subject, self._subjects(entry), True)
        return None

    def _subjects(self, entry: Entry) -> list[str]:
        skills, wording = self.build.skills, entry.subject.lower()
        if "technique" in wording:
            return [one.name for one in skills.techniques]
        if "style" in wording:
            return [one.name for one in self.build.catalog.all(Template) if one.type == "style"]
        return [one.name for one in skills.skills] if "skill" in wording else []

    def _bases(self, technique: Technique) -> list[Rated]:
        """The known skills that it can be learned with, the best first."""
        known = [
            one
            for one in self.build.skills.distinct
            if one.is_known and any(fits(default, one) for default in technique.defaults)
        ]
        return sorted(known, key=lambda one: -(one.level.total if one.level else 0))

    def _technique(self, offer: Offer, entry: Technique) -> Offer:
        twin = self.build.catalog.find(Technique, entry.name)
        if twin and (not twin.detail or twin.is_variant):
            bases = [one.name for one in self._bases(entry)]
            if entry.targeted:
                places = dict.fromkeys(one.id.title() for one in self.build.catalog.all(Location) if one.penalty)
                ways = dict.fromkeys(
                    f"{line.skill_name} {line.usage.title()}"
                    for line in self.build.lines
                    if line.usage in entry.targeted and line.skill and line.skill.is_known and not line.technique
                )
                answers = [f"{way}/{place}" for way in ways for place in places]
                return replace(
                    offer,
                    price=_points(2),
                    question=Question(entry.subject, answers, True),
                    refusal="" if ways else "needs a combat skill and its weapon",
                )
            if not bases and not any(default.attribute for default in entry.defaults):
                sources = [default.model_copy(update={"defense": None}).source for default in entry.defaults]
                named = [source for source in sources if self.build.catalog.find(Skill, source)]
                tags = [default.tag for default in entry.defaults if default.tag]
                named += (
                    [one.name for one in self.build.catalog.listings("skills") if set(tags) & set(one.tags)]
                    if tags
                    else []
                )
                question = Question("base skill", list(dict.fromkeys(named))) if named else None
                return replace(
                    offer,
                    price=_points(2 if entry.difficulty == "hard" else 1),
                    question=question,
                    refusal=f"needs {listed(dict.fromkeys(sources), 'or')}",
                )
            offer = replace(offer, question=Question("base skill", bases) if len(bases) > 1 else None)
            entry = self.build.catalog.get(Technique, join_name(entry.name, "".join(bases[:1]))) or entry
            offer = offer if offer.question else replace(offer, name=entry.name)
        rated = self.build.skills.unbought(Technique.model_validate(starting_row(self.build, entry)))
        if rated.level is None or rated.base_level is None:
            return offer
        cap = "no cap" if rated.cap is None else f"cap {rated.base_level + rated.cap}"
        about = f"{rated.difficulty.title()}; default {rated.default_level}, {cap}. {entry.effect}".strip()
        return replace(offer, price=_points(rated.paid), result=str(rated.level), about=about)

    def techniques_for(self, skill_name: str) -> list[Listing]:
        skill = self.build.skills.usable(skill_name)
        found = [
            one
            for one in self.build.catalog.all(Technique)
            if skill and not one.targeted and any(fits(default, skill) for default in one.defaults)
        ]
        found.sort(
            key=lambda one: (not any(default.skill for default in one.defaults), "cinematic" in one.tags, one.name)
        )
        return [
            Listing("techniques", join_name(one.name, skill_name), one.name, one.tags, (), one.library) for one in found
        ]

    def usable_defaults(self) -> list[Row]:
        build, skills = self.build, self.build.skills
        owned = {one.name for one in skills.everything}
        rated = [
            skills.unbought(Skill(name=one.name)) for one in build.catalog.listings("skills") if one.name not in owned
        ]
        for technique in build.catalog.all(Technique):
            bases = [one.name for one in self._bases(technique)] or [""] * any(
                one.attribute for one in (*technique.defaults, *technique.untrained)
            )
            if not technique.targeted and not Judge(build).unmet(technique.requires):
                rated += [skills.unbought(Technique(name=join_name(technique.name, base))) for base in bases]
        rows = []
        for one in sorted(rated, key=lambda one: (one.kind, one.name)):
            if one.level and one.level.total > 0 and one.default and one.name not in owned:
                row = learned_row(build, one)
                named = (
                    one.default.model_copy(update={"tag": None, "skill": one.source.name, "specialty": None})
                    if one.source
                    else one.default
                )
                rows.append(replace(row, values=row.values | {"from": str(named)}))
        return rows
