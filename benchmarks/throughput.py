"""Compares the model layer's calls per second with the bare SDK's: `python -m benchmarks.throughput`."""

import asyncio
import multiprocessing
import statistics
import tempfile
import time

from openai import AsyncOpenAI

from corpusinc import Models
from corpusinc.llm import ModelSpec, Session
from tests.doubles.provider import Provider
from tests.llm.echo import ask_all, echo, words

AT_ONCE = 256
LATENCY = 0.5
PROMPTS = [f"{word} {'lorem ' * 680}" for word in words(2000)]


def serve(pipe):
    def reply(call):
        time.sleep(LATENCY)
        return echo(call)

    with Provider(reply) as server:
        pipe.send(server.spec())
        pipe.recv()


async def bare(spec):
    pending = iter(PROMPTS)
    async with AsyncOpenAI(base_url=ModelSpec.parse(spec).url, api_key="local", max_retries=0) as client:

        async def worker():
            for prompt in pending:
                messages = [{"role": "user", "content": prompt}]
                await client.chat.completions.create(model="double", messages=messages, max_tokens=50)

        await asyncio.gather(*(worker() for _ in range(AT_ONCE)))


def layered(spec):
    with tempfile.TemporaryDirectory() as folder:
        models = Models(concurrency=AT_ONCE, max_cost=100, prices={spec: (1, 2)}, store=folder)
        with Session(models, [ModelSpec.parse(spec)]) as session:
            assert ask_all(session, spec, PROMPTS) == words(len(PROMPTS))


def measure(run):
    """Calls per second, and milliseconds of processor time for each call."""
    start, used = time.perf_counter(), time.process_time()
    run()
    return len(PROMPTS) / (time.perf_counter() - start), 1000 * (time.process_time() - used) / len(PROMPTS)


def main():
    ours, theirs = multiprocessing.Pipe()
    multiprocessing.Process(target=serve, args=(theirs,), daemon=True).start()
    spec = ours.recv()
    clients = {"AsyncOpenAI": lambda: asyncio.run(bare(spec)), "Model layer": lambda: layered(spec)}
    rounds = [{name: measure(run) for name, run in clients.items()} for _ in range(3)]
    for name in clients:
        rate, cpu = map(statistics.median, zip(*(each[name] for each in rounds), strict=True))
        print(f"{name}: {rate:.0f} calls/s, {cpu:.1f} ms of CPU a call")


if __name__ == "__main__":
    main()
