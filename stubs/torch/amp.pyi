from torch._runtime import autocast as autocast
