"""Train an agent against `sensible` in the batched environment. This needs the `train` extra.

An actor and a critic share one hidden layer. For a longer run, give a number of updates.
"""

import sys

import torch
from torch import nn

import cleaving_hearts as ch
from cleaving_hearts import envs

UPDATES = int(sys.argv[1]) if len(sys.argv) > 1 else 500
TABLES, STEPS, FORESIGHT = 256, 8, 0.7
OWN_POINTS = envs.FIELDS["points"].start  # in thirteenths
# The actor says how much it likes each trait, so what it learns of one card serves for others.
TRAITS = torch.tensor(
    [
        [(card.rank - 8) / 4, card.points / 13, *(float(card.suit == suit) for suit in "CDHS")]
        for card in map(ch.Card.from_index, range(envs.ACTIONS))
    ]
)

torch.manual_seed(1)
network = nn.Sequential(nn.Linear(envs.OBSERVATION_SIZE, 64), nn.ReLU(), nn.Linear(64, 6 + 1))
optimiser = torch.optim.Adam(network.parameters(), lr=0.002)


def consider(step: envs.Step) -> tuple[torch.distributions.Categorical, torch.Tensor]:
    """The chance of each action at each table, and the reward that the critic expects there."""
    observations = torch.from_numpy(step.observations)
    outputs = network(observations)
    logits = (outputs[:, :-1] @ TRAITS.T).masked_fill(~torch.from_numpy(step.masks), -1e9)
    value = outputs[:, -1] - observations[:, OWN_POINTS]  # points taken are already lost
    return torch.distributions.Categorical(logits=logits, validate_args=False), value


opponents = dict.fromkeys((1, 2, 3), "sensible")
batch = envs.Batch(ch.Rules.classic(), TABLES, seed=1, opponents=opponents)
step, scores = batch.reset(), []
for update in range(1, UPDATES + 1):
    moves = []
    for _ in range(STEPS):
        policy, value = consider(step)
        actions = policy.sample()
        step = batch.step(actions.numpy())
        moves.append((policy.log_prob(actions), policy.entropy(), value, step))
        scores += (-step.rewards[step.done, 0]).tolist()

    loss, outcome = torch.zeros(()), consider(step)[1].detach()
    for log_chance, entropy, value, after in reversed(moves):
        reward, done = torch.from_numpy(after.rewards[:, 0]) / 13, torch.from_numpy(after.done)
        advantage = torch.where(done, reward, outcome) - value
        outcome = (value + FORESIGHT * advantage).detach()
        loss += (advantage**2 / 2 - log_chance * advantage.detach() - 0.01 * entropy).mean()
    optimiser.zero_grad()
    loss.backward()
    optimiser.step()

    if update % 25 == 0:
        print(f"Update {update}: {sum(scores) / len(scores):.2f} points a round")
        scores.clear()
