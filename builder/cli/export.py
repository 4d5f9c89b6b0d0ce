import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from pointsmith.builder.cli import options as shared
from pointsmith.builder.cli.output import BAD_CALL, DONE, complain, say
from pointsmith.builder.core.errors import FileError, PointsmithError
from pointsmith.builder.files.text import save
from pointsmith.builder.workspace.batch import character_files
from pointsmith.builder.workspace.documents import NotACharacter, open_document
from pointsmith.builder.workspace.exports import SUFFIXES, export


def configure(parser: ArgumentParser) -> None:
    shared.add_paths(parser)
    parser.add_argument("--to", required=True, choices=list(SUFFIXES), type=str.lower)
    parser.add_argument(
        "--out",
        metavar="PATH",
        help="a file for one input (- prints it), a folder for several; by default, the current folder",
    )
    parser.add_argument(
        "--paper", choices=("a4", "letter"), type=str.lower, default="", help="by default, the locale's"
    )
    parser.add_argument("--reference", action="store_true", help="add a combat reference page to the PDF")
    shared.add_rules(parser)


def run(options: Namespace) -> int:
    workspace, suffix = shared.workspace_of(options), SUFFIXES[options.to]
    files = character_files(workspace, options.paths)
    out = Path(options.out or ".")
    is_single = len(options.paths) == 1 and not options.paths[0].is_dir()
    to_file = is_single and not out.is_dir() and not options.out.endswith(("/", os.sep))
    if not files or (options.out == "-" and not is_single):
        raise PointsmithError("--out - takes one character" if files else "there are no characters to export")
    inputs, written, status = {os.path.realpath(file) for file, _, _ in files}, set[Path](), DONE
    for file, relative, named in files:
        target = out if to_file else out / relative.with_suffix(suffix)
        while target in written:  # two inputs of one name must not share an output
            target = target.with_name(f"{target.name.removesuffix(suffix)}-{relative.suffix.lstrip('.')}{suffix}")
        try:
            document = open_document(file)
            is_rewrite = to_file and options.to == "yaml" and not document.is_gcs
            if os.path.realpath(target) in inputs and not is_rewrite:
                raise FileError(
                    file, f"the export would overwrite {target}, which is being read; choose another place with --out"
                )
            if not options.out and target.exists() and options.to in ("yaml", "gcs"):
                raise FileError(
                    file, f"{target} exists and may be a character of its own; name it with --out to replace it"
                )
            exported = export(workspace, document, options.to, options.paper, options.reference)
            if options.out == "-":
                sys.stdout.buffer.write(exported.content)
            else:
                save(target, exported.content)
                written.add(target)
                say(f"Wrote {target}")
            for change in exported.changes:
                (complain if options.out == "-" else say)(f"{file}: note: {change}")
        except FileError as error:
            if named or not isinstance(error, NotACharacter):
                complain(error)
                status = BAD_CALL
    return status
