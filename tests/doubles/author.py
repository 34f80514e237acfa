"""A stand-in for a model that follows its orders: it reads the prompt, and its reply depends on nothing else."""

import json
import re
from random import Random

WORDS = re.findall(r"\w+", "kettle ladder window pencil garden basket carpet mirror button bucket pillow")


def orders(prompt):
    """Each document that a prompt asks for: its people, the words that it must use, and its facts."""
    body = prompt.split('\nCopy each "closing"')[0]
    for block in re.split(r"\n\nDocument \d+: ", body)[1:]:
        people = re.search(r"^By: (.*)\.$", block, re.M)[1].split(", ")
        words = re.search(r"^The first part uses the words (.*)\.$", block, re.M)
        quoted = re.findall(r"^(?:Point to (.*), exactly so\.|Quote this as background: (.*))$", block, re.M)
        said = [*re.findall(r'^Part \d+ has .*"closing": "(.*)"$', block, re.M), *("".join(each) for each in quoted)]
        yield people, re.findall(r'"([^"]*)"', words[1]) if words else [], said


def write(prompt):
    rng, documents = Random(prompt), []
    for people, words, said in orders(prompt):
        texts = [" / ".join([*words, " ".join(rng.choices(WORDS, k=12))]) + ".", *said]
        parts = [
            {"author": people[n % len(people)], "heading": "", "text": text, "closing": ""}
            for n, text in enumerate(texts)
        ]
        documents.append({"title": " ".join(rng.choices(WORDS, k=3)), "parts": parts})
    return {"documents": documents}


def korean(text):
    """Not a translation, but like one: the digits survive and the words do not."""
    return re.sub(r"[A-Za-z]+", lambda word: chr(0xAC00 + Random(word[0]).randrange(9000)), text)


def task(call):
    """Each kind of call is known by a field of its schema."""
    names = ("documents", "parts", "closing", "folder", "translation", "treatment", "question", "answer")
    return next(name for name in names if name in call.schema["properties"])


def reply(call):
    prompt = call.prompt.split("\n\nThis is attempt")[0] if task(call) != "documents" else call.prompt
    match task(call):
        case "documents":
            return write(prompt)
        case "parts":
            copy = json.JSONDecoder().raw_decode(prompt[prompt.index('{"title"') :])[0]
            copy["parts"][0]["text"] += " Tidied."
            return copy
        case "closing":
            names, closing = (
                re.search(r"used the words (.*)\. The new", prompt),
                re.search(r"word for word: (.*)", prompt),
            )
            text = " / ".join(
                [*re.findall(r'"([^"]*)"', names[1] if names else ""), *Random(prompt).choices(WORDS, k=8)]
            )
            return {"text": text, "closing": closing[1] if closing else ""}
        case "folder":
            return {"folder": prompt.split("\n\n")[1].splitlines()[-1]}
        case "translation":
            return {"translation": korean(prompt.split("\n\n")[1])}
        case "question":
            asked = {"question": "Tell me: " + re.search(r"^Question: (.*)$", prompt, re.M)[1]}
            if answer := re.search(r"^Answer: (.*)$", prompt, re.M):
                asked |= {"answer": answer[1], "facts": re.findall(r"^Fact: (.*)$", prompt, re.M)}
            return asked
        case "treatment":
            return {"treatment": "stated"}
        case "answer":
            return {"answer": "\n".join(re.findall(r"<passage.*?>\n(.*?)\n</passage>", prompt, re.S))}
