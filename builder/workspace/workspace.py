"""The catalogs and the campaign in force, and evaluating characters under them."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from pathlib import Path

from pointsmith.builder.advisor import ADVISED_GAME
from pointsmith.builder.campaign import records
from pointsmith.builder.core import policy
from pointsmith.builder.core.campaign import Rules
from pointsmith.builder.core.catalog import Catalog
from pointsmith.builder.core.character import BaseCharacter
from pointsmith.builder.core.errors import FileError, LimitError
from pointsmith.builder.core.findings import Finding
from pointsmith.builder.core.formula import FormulaError
from pointsmith.builder.core.game import Game
from pointsmith.builder.core.sheet import Sheet
from pointsmith.builder.files.catalogs import YAML, add_catalogs
from pointsmith.builder.files.folders import files_under, user_catalogs
from pointsmith.builder.gcs import LIBRARY_GAME, LIBRARY_SUFFIXES
from pointsmith.builder.workspace.campaigns import CampaignFile, open_campaign
from pointsmith.builder.workspace.documents import Document
from pointsmith.builder.workspace.games import built_in_catalog, game_named
from pointsmith.builder.workspace.house_rules import under_house_rules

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
            catalog = under_house_rules(catalog, game, self.campaign_file)
        return catalog

    def rules(self, game: Game, character: BaseCharacter, in_play: bool = False) -> Rules:
        awards = records.awards_for(self.campaign, character) if self.campaign else ()
        return Rules(self.catalog(game), self.campaign, sum(award.points for award in awards), in_play)

    def evaluate(self, document: Document, in_play: bool = False) -> Sheet:
        """The sheet under this campaign's rules, before the GM's records are applied and lines are found."""
        game, character = document.game, document.character
        file = document.path or character.name
        try:
            sheet = game.evaluate(character, self.rules(game, character, in_play))
        except LimitError as error:
            raise FileError(file, str(error), document.line_at(error.path)) from None
        except FormulaError as error:
            raise FileError(file, str(error), document.line_at(("attribute_definitions",))) from None
        except RecursionError:
            raise FileError(file, "its entries depend on one another past the limit for nesting", 1) from None
        played = game_named(self.campaign.game) if self.campaign and self.campaign.game else game
        if played is not game:
            message = f"This character is for {game.title}, and the campaign is for {played.title}."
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
