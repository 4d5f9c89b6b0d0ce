from argparse import ArgumentParser, Namespace

from pointsmith.builder.cli import options as shared
from pointsmith.builder.cli.output import DONE, print_json, say
from pointsmith.builder.core.sheet import row_json
from pointsmith.builder.export.text import columns_of
from pointsmith.builder.workspace.documents import open_document


def configure(parser: ArgumentParser) -> None:
    shared.add_file(parser)
    shared.add_rules(parser)
    shared.add_json(parser)


def run(options: Namespace) -> int:
    workspace, document = shared.workspace_of(options), open_document(options.file)
    character = document.character
    editor = document.game.editor(character, workspace.check(document), workspace.rules(document.game, character))
    rows = editor.usable_defaults()
    if options.json:
        print_json([{"kind": row.kind} | row_json(row) for row in rows])
    elif rows:
        say(*columns_of([(row.kind, row.name, row.text("level"), row.text("from"), row.page) for row in rows]))
    else:
        say("Nothing is usable at a default.")
    return DONE
