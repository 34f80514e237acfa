"""Noise that a model makes: a believable wrong folder, and a copy that someone touched up."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace

from pydantic import BaseModel

from corpusinc.core.values import write_date
from corpusinc.generator.model.checks import Defect, tidy
from corpusinc.generator.model.orders import Orders, Written, token_limit
from corpusinc.generator.records import Brief, Draft
from corpusinc.llm import ModelSpec, Request, Session


class Choice(BaseModel):
    folder: str


def folder_request(orders: Orders, brief: Brief, title: str, home: str, folders: Sequence[str]) -> Request[Choice]:
    prompt = orders.prompts.render("folder", source=brief.step.source, title=title, home=home, folders=folders)
    return Request(prompt=prompt, schema=Choice, max_tokens=120)


async def misfile(
    session: Session, spec: ModelSpec, request: Request[Choice], brief: Brief, folders: Sequence[str]
) -> Brief:
    """Only a listed folder is accepted, so a model never makes a path."""
    choice = await session.ask(spec, request, lambda c: None if c.folder in folders else "That folder is not listed.")
    return replace(brief, folder=choice.folder)


def copy_request(orders: Orders, brief: Brief, draft: Draft) -> Request[Written]:
    parts = [asdict(part) | {"closing": ""} for part in draft.parts]
    text = json.dumps({"title": draft.title, "parts": parts}, ensure_ascii=False)
    values = [fact.value for fact in brief.facts]
    prompt = orders.prompts.render(
        "copy", date=write_date(brief.at), source=brief.step.source, values=values, draft=text
    )
    return Request(system=orders.system, prompt=prompt, schema=Written, max_tokens=token_limit(len(text), 1))


async def touch_up(
    session: Session,
    spec: ModelSpec,
    orders: Orders,
    brief: Brief,
    draft: Draft,
    defects: Callable[[Draft], list[Defect]],
) -> Draft:
    """Reword a copy whose values code has changed already. A version that is worse than that copy is not used."""
    written = tidy(brief, await session.ask(spec, copy_request(orders, brief, draft)))
    return written if set(defects(written)) <= set(defects(draft)) else draft
