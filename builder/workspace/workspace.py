"""The catalogs and the campaign in force, and evaluating characters under them."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from pathlib import Path

from pydantic import ValidationError

from pointsmith.builder.advisor import ADVISED_GAME
from pointsmith.builder.campaign import records
from pointsmith.builder.core import policy
from pointsmith.builder.core.campaign import HOUSE, Rules, Setting, Switch
from pointsmith.builder.core.catalog import Catalog
from pointsmith.builder.core.character import BaseCharacter
from pointsmith.builder.core.errors import FileError, LimitError
from pointsmith.builder.core.findings import Finding
from pointsmith.builder.core.formula import FormulaError
from pointsmith.builder.core.game import Game
from pointsmith.builder.core.model import plain
from pointsmith.builder.core.names import did_you_mean, fold
from pointsmith.builder.core.sheet import Sheet
from pointsmith.builder.files.catalogs import YAML, add_catalogs
from pointsmith.builder.files.folders import files_under, user_catalogs
from pointsmith.builder.files.validation import faults
from pointsmith.builder.gcs import LIBRARY_GAME, LIBRARY_SUFFIXES
from pointsmith.builder.workspace.campaigns import CampaignFile, open_campaign
from pointsmith.builder.workspace.documents import Document
from pointsmith.builder.workspace.games import GAME_IDS, built_in_catalog, game_named

Progress = Callable[[int, int], None]


class Workspace:
    def __init__(
        self,
        campaign: Path | CampaignFile | None = None,
        catalogs: Sequence[Path] = (),
        progress: Progress | None = None,
        libraries: bool = True,
    ) -> None:
        """Without `libraries`, GCS libraries among the catalogs are passed over, which is quick."""
        self._with_libraries = libraries
        self.campaign_file = open_campaign(campaign) if isinstance(campaign, Path) else campaign
        self.campaign = self.campaign_file.campaign if self.campaign_file else None
        self.extra_catalogs = tuple(catalogs)
        self.progress = progress
        self._catalogs: dict[str, Catalog] = {}
        for path in catalogs:
            if not path.exists():
                raise FileError(path, "there is no such catalog")
        self._sources = [user_catalogs(), *catalogs, *(self.campaign_file.catalog_paths if self.campaign_file else ())]
        if self.campaign:
            self.catalog(game_named(self.campaign.game))  # a faulty campaign is refused before any character is read

    def catalog(self, game: Game) -> Catalog:
        if game.id not in self._catalogs:
            self._catalogs[game.id] = self._load(game)
        return self._catalogs[game.id]

    def has_loaded(self, game: Game) -> bool:
        return game.id in self._catalogs

    @property
    def has_libraries(self) -> bool:
        return bool(self._files(LIBRARY_SUFFIXES))

    def _files(self, suffixes: tuple[str, ...]) -> list[Path]:
        found = [files_under(path, suffixes) if path.is_dir() else [path] for path in self._sources if path.exists()]
        return list(dict.fromkeys(path for paths in found for path in paths if path.suffix.lower() in suffixes))

    def _load(self, game: Game) -> Catalog:
        catalog, files = built_in_catalog(game.id), self._files(YAML)
        libraries = self._files(LIBRARY_SUFFIXES) if game.id == LIBRARY_GAME and self._with_libraries else []
        if not files and not libraries and not self.campaign:
            return catalog
        catalog = catalog.copy()
        if libraries:
            from pointsmith.builder.gcs.library import add_libraries

            add_libraries(catalog, libraries, self.progress)
        add_catalogs(catalog, game, files)
        if self.campaign_file:
            self._price_techniques(catalog, game, self.campaign_file)
            catalog = catalog.copy(self._switches(catalog, self.campaign_file))
        return catalog

    def _switches(self, catalog: Catalog, opened: CampaignFile) -> frozenset[str]:
        campaign, chosen = opened.campaign, set()
        for index, name in enumerate(campaign.house_rules):
            if fold(name) == HOUSE:
                chosen |= {switch.name for switch in catalog.all(Switch) if switch.house}
            elif switch := catalog.get(Switch, name):
                chosen.add(switch.name)
            else:
                self._refuse_unless_elsewhere(opened, catalog, Switch, name, ("house_rules", index))
        for name in campaign.settings:
            if not catalog.find(Setting, name):
                self._refuse_unless_elsewhere(opened, catalog, Setting, name, ("settings", name))
        return frozenset(chosen)

    def _refuse_unless_elsewhere(
        self,
        opened: CampaignFile,
        catalog: Catalog,
        model: type[Switch | Setting],
        name: str,
        at: tuple[str, str | int],
    ) -> None:
        """A campaign that names no game may hold another game's switches."""
        others = [] if opened.campaign.game else [built_in_catalog(game_id) for game_id in GAME_IDS]
        known = [one for source in (catalog, *others) for one in source.names(model)]
        if fold(name) not in map(fold, known):
            hint = did_you_mean(name, [*known, HOUSE])
            raise opened.error(f'"{name}" is not {model.described()}.{hint}', *at)

    def _price_techniques(self, catalog: Catalog, game: Game, opened: CampaignFile) -> None:
        for name, changes in (
            opened.campaign.technique_prices.items() if "technique_prices" in game.campaign_fields else ()
        ):
            model = catalog.kinds["techniques"]
            found = catalog.find(model, name)
            if found is None or (found.detail and not found.is_variant):
                hint = did_you_mean(name, catalog.names(model))
                raise opened.error(f'no catalog has a technique "{name}".{hint}', "technique_prices", name)
            try:
                fields = changes if isinstance(changes, dict) else {"difficulty": changes}
                catalog.add("techniques", plain(model.model_validate(fields | {"name": found.entry.name}), short=False))
            except ValidationError as error:
                raise opened.error(faults(error)[0][1], "technique_prices", name) from None

    def rules(self, game: Game, character: BaseCharacter, in_play: bool = False) -> Rules:
        awards = records.awards_for(self.campaign, character) if self.campaign else ()
        return Rules(self.catalog(game), self.campaign, sum(award.points for award in awards), in_play)

    def evaluate(self, document: Document, in_play: bool = False) -> Sheet:
        """The sheet under this campaign's rules, before the GM's records are applied and lines are found."""
        game, character = document.game, document.character
        file = document.path or character.name
        try:
            sheet = game.evaluate(character, self.rules(game, character, in_play))
        except (LimitError, FormulaError) as error:
            raise FileError(file, str(error), 1) from None
        except RecursionError:
            raise FileError(file, "its entries depend on one another past the limit for nesting", 1) from None
        if self.campaign and self.campaign.game and game_named(self.campaign.game) is not game:
            message = (
                f"This character is for {game.title}, and the campaign is for {game_named(self.campaign.game).title}."
            )
            sheet.findings.insert(0, Finding("conflict", character.name, f"{message} Use another campaign.", ("game",)))
        return sheet

    def judge(self, document: Document) -> Sheet:
        """With the GM's awards, waivers and approval."""
        if self.campaign_file is None:
            return self.evaluate(document)
        from pointsmith.builder.workspace.desk import Desk

        return Desk(self).standing(document).sheet

    def check(self, document: Document) -> Sheet:
        """The sheet as `check` gives it: judged, and each finding with its line."""
        return placed(self.judge(document), document)

    def tips(self, sheet: Sheet, pins: Collection[str] = ()) -> list[Finding]:
        """The advisor's single steps to the same levels for fewer points."""
        if sheet.game != ADVISED_GAME:
            return []
        from pointsmith.builder.advisor.tips import tips

        return policy.graded(tips(sheet, pins), self.campaign)

    def with_campaign(self, campaign: Path | CampaignFile | None) -> "Workspace":
        return Workspace(campaign, self.extra_catalogs, self.progress)


def placed(sheet: Sheet, document: Document) -> Sheet:
    return replace(sheet, findings=[document.placed(finding) for finding in sheet.findings])
