"""Races the interpreter against Unicorn on the engine's search, in processor time."""

import argparse

import workload

DEEPER = 6  # than for calibration, so that translating the code hardly counts for either


def show(name: str, instructions: float, ours: float, theirs: float) -> None:
    millions = instructions / 1e6
    print(f"{name:11} {millions:9.0f} {millions / ours:8.0f} {millions / theirs:8.0f} "
          f"{theirs / ours:6.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    workload.add_build_option(parser)
    build = parser.parse_args().build
    workload.rebuild(build)
    print("            millions of instructions\n               in all  ours /s  Unicorn  ratio")
    races = []
    for job in {job.group: job for job in workload.jobs("search")}.values():
        lines = workload.run(build, job._replace(kind="race", depth=job.depth + DEEPER))
        races.append(next(line.numbers for line in lines if line.word == "race"))
        show(job.group, *races[-1])
    show("all", *(sum(column) for column in zip(*races)))


if __name__ == "__main__":
    main()
