"""Two steps of GRPO on Countdown, with TRL. It runs on a processor alone, and needs `pip install trl`.

First draw the puzzles:

    analyze countdown dataset --count 1000 --level easy,medium --seed 1 \\
        --test 0.1 --hold-out stable --prompt chat --out '{split}.jsonl'
"""

from datasets import load_dataset
from trl import GRPOConfig, GRPOTrainer

from cardsweep.rewards import Reward

puzzles = load_dataset("json", data_files={"train": "train.jsonl", "test": "test.jsonl"})
trainer = GRPOTrainer(
    model="HuggingFaceTB/SmolLM2-135M-Instruct",
    reward_funcs=Reward(countdown=True),
    train_dataset=puzzles["train"],
    eval_dataset=puzzles["test"],
    # These make a quick trial. For a real run, raise the sizes and leave out use_cpu and bf16.
    args=GRPOConfig(
        output_dir="countdown-model",
        max_steps=2,
        per_device_train_batch_size=4,
        num_generations=4,
        max_completion_length=48,
        logging_steps=1,
        use_cpu=True,
        bf16=False,
    ),
)
trainer.train()
