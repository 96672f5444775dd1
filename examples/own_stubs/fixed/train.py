import torch
import torch.nn.functional as F
from zoo import build_detector, detect


def measurements(count):
    """Pairs of sensor readings, which are faulty when they lie far from the origin."""
    readings = torch.randn(count, 2)
    return readings, (readings.norm(dim=1) > 1.5).float()


def main():
    torch.manual_seed(0)
    detector = build_detector()
    optimizer = torch.optim.Adam(detector.parameters(), lr=0.02)
    for _ in range(200):
        readings, faulty = measurements(64)
        loss = F.binary_cross_entropy(detect(detector, readings), faulty)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()

    readings, faulty = measurements(1000)
    return (detect(detector, readings).round() == faulty).float().mean().item()


if __name__ == "__main__":
    print(f"accuracy {main():.3f}")
